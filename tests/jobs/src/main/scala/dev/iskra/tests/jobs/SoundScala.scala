package dev.iskra.tests.jobs

import dev.iskra.tests.jobs.ScalaValues.Tally
import dev.iskra.tests.jobs.Shown._
import org.apache.spark.rdd.RDD
import org.apache.spark.{Partition, SparkContext, TaskContext}

import scala.collection.mutable

/** Iskra's own guarantees, for Scala's values. */
object SoundScala {
  @Gives("ArrayBuffer(1, 2, 3) | ArrayBuffer(1, 2, 3) | 6 | 6 | 6 | 6")
  def reducingLeavesTheCacheAlone(sc: SparkContext): String = {
    val numbers = sc.parallelize(1 to 3, 1)
    val buffers = numbers.map(n => (0, mutable.ArrayBuffer(n))).cache()
    val tallies = numbers.map(n => Map("a" -> Nil, "b" -> List(None, Some(Tally(n))))).cache()
    def joined() = buffers.reduceByKey(_ ++= _).values.first()
    def total() = tallies.reduce((a, b) => { a("b")(1).get.count += b("b")(1).get.count; a })("b")(1).get.count
    val sets = numbers.map(n => (1 to 9).map(_ -> Tally(n)).toMap).cache()
    def inSets() = sets.reduce((a, b) => { a(9).count += b(9).count; a })(9).count
    all(joined(), joined(), total(), total(), inSets(), inSets())
  }

  @Gives("List(1, 2, 3)")
  def aReusedBufferIsSnapshot(sc: SparkContext): String =
    sc.parallelize(1 to 3, 1).mapPartitions { numbers =>
      val buffer = mutable.ArrayBuffer(0)
      numbers.map { n => buffer(0) = n; buffer }
    }.glom().first().map(_.head).toList.toString

  @Gives("2 | true")
  def arraysAsKeys(sc: SparkContext): String = {
    val numbers = sc.parallelize(1 to 100, 3)
    val failure = Observe.failureOf(() => numbers.map(n => (Some(Array(n % 2)), 1)).reduceByKey(_ + _).count())
    all(numbers.map(n => (Array(n % 2), 1)).reduceByKey(_ + _).count(), failure.getMessage.contains("scala.Some"))
  }

  @Gives("true")
  def aListInsideItselfIsRefused(sc: SparkContext): String = {
    val rings = sc.parallelize(1 to 1).map { _ =>
      val members = List(new Member, new Member)
      members.foreach(_.ring = members)
      members.head
    }
    Observe.failureOf(() => rings.collect()).getCause.getMessage.contains("reached from one of its own elements").toString
  }

  @Gives("true")
  def anUndeclaredParentIsNamed(sc: SparkContext): String = {
    val hidden = sc.parallelize(1 to 2).keyBy(identity).groupByKey().keys
    val reader = new RDD[Int](sc, Nil) {
      override protected def getPartitions: Array[Partition] = hidden.partitions
      override def compute(split: Partition, context: TaskContext): Iterator[Int] = hidden.iterator(split, context)
    }
    Observe.failureOf(() => reader.count()).getMessage.contains("return it from getDependencies").toString
  }

  private class Member extends Serializable { var ring: List[Member] = Nil }

  @Gives("List(a, b) | List((1,a), (2,b)) | List((1,a), (2,b))")
  def datasets(sc: SparkContext): String = {
    val data = s"catalog://scala-${sc.applicationId}"
    val pairs = sc.parallelize(Seq(1 -> "a", 2 -> "b"), 2)
    pairs.values.saveAsTextFile(data)
    pairs.saveAsObjectFile(data)
    pairs.saveAsSequenceFile(data)
    all(
      sc.textFile(s"$data@1").collect().toList,
      sc.objectFile[(Int, String)](s"$data@2").collect().toList,
      sc.sequenceFile[Int, String](data).collect().toList)
  }
}
