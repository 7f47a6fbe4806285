package dev.iskra.tests.jobs

import org.apache.spark.SparkContext
import org.apache.spark.internal.Logging

/** The fields of an App are set by its main method, and so only in the driver's JVM. */
object ScalaApp extends App with Logging {
  private val factor = Integer.valueOf(3)
  private val sc = new SparkContext()
  private val numbers = sc.parallelize(1 to 2, 1)

  private def timesACopy(copy: Int) = numbers.map(_ * copy).collect().mkString(" ")

  log.warn("Logged by an App")
  println(timesACopy(factor))
  println(numbers.map { _ => logInfo("In a task"); String.valueOf(factor) }.first())
  sc.stop()
}
