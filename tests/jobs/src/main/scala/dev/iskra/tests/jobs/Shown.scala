package dev.iskra.tests.jobs

import org.apache.spark.rdd.RDD

import scala.util.{Failure, Success, Try}

/** How the Scala cases print what they observe. */
object Shown {

  /** Arrays by their class and content, at any depth of tuples. */
  def show(value: Any): String = value match {
    case array: Array[_] => array.map(show).mkString(array.getClass.getSimpleName + "(", ", ", ")")
    case tuple: Product if tuple.productPrefix.startsWith("Tuple") => tuple.productIterator.map(show).mkString("(", ",", ")")
    case _ => String.valueOf(value)
  }

  def all(values: Any*): String = values.map(show).mkString(" | ")

  /** Each partition's records in their order. */
  def inOrder(rdd: RDD[_]): String = partitionsOf(rdd).map(_.mkString("[", " ", "]")).mkString

  /** Each partition's records in no particular order, and whether the RDD has a partitioner. */
  def placed(rdd: RDD[_]): String =
    partitionsOf(rdd).map(_.sorted.mkString("[", " ", "]")).mkString + rdd.partitioner.fold("")(_ => " by key")

  def thrown(call: => Any): String = Try(call) match {
    case Success(value) => "returned " + show(value)
    case Failure(failure) => failure.getClass.getName
  }

  private def partitionsOf(rdd: RDD[_]): Array[Array[String]] = rdd.map(record => show(record)).glom().collect()
}
