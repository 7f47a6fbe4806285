package dev.iskra.tests.jobs

import dev.iskra.tests.jobs.ScalaValues.Tally
import dev.iskra.tests.jobs.Shown._
import org.apache.spark.rdd.RDD
import org.apache.spark.{HashPartitioner, Partition, SparkContext, TaskContext}

import java.nio.file.Path
import scala.collection.{immutable, mutable}
import scala.reflect.ClassTag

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

  @Gives("true | true | true | true | true | true")
  def aKeyThatDiffersFromItsCopyIsNamed(sc: SparkContext): String = {
    val keys = new ScalaSnapshots.Job().keys(sc.parallelize(1 to 9, 3))
    val large = sc.parallelize(1 to 9, 3).map(_ => (new ScalaSnapshots.Level(0, "x" * 10000), 1))
    def names(name: String, job: => Any) = Observe.failureOf(() => job).getMessage.contains(name)
    all(
      names("Job$Item", keys.reduceByKey(_ + _).count()), names("Job$Item", keys.partitionBy(new HashPartitioner(2)).groupByKey().count()),
      names("Job$Item", keys.join(keys).count()), names("Job$Item", keys.map(pair => (1, pair._1, 2)).distinct().count()),
      names("Job$Item", keys.reduceByKeyLocally(_ + _)), names("$Level", large.groupByKey(1).count()))
  }

  @Gives("5 | 1 | 5.0 | 3 | 5 | ArraySeq(1) | 5")
  def keysThatScalaTakesForOneLoseNoCount(sc: SparkContext): String = {
    val zeros = sc.parallelize(Seq(0.0, -0.0, 0.0, -0.0, 0.0), 2)
    all(
      zeros.countByValue().apply(0.0), zeros.countByValue().size, zeros.countByValueApprox(60000).getFinalValue()(0.0).mean,
      sc.parallelize(Seq[Any](1, 1L, 1), 2).countByValue().apply(1), zeros.map(_ -> 1).countByKey().values.sum,
      sc.parallelize(Seq(0.0 -> 1, -0.0 -> 2)).lookup(0.0), zeros.map(_ -> 1).reduceByKeyLocally(_ + _).values.sum)
  }

  @Gives("List(1, 2, 3) | List(1, 2, 3) | List(1, 2, 3) | List(1, 2, 3) | List(1, 2, 3)")
  def aMutablePartOfAnImmutableValueIsSnapshot(sc: SparkContext): String = {
    def through[T: ClassTag](wrap: Tally => T)(unwrap: T => Tally) = sc.parallelize(1 to 3, 1).mapPartitions { numbers =>
      val tally = Tally(0)
      val whole = wrap(tally)
      numbers.map { n => tally.count = n; whole }
    }.glom().map(_.map(unwrap(_).count).toList).first()
    all(
      through(Option(_))(_.get), through(immutable.ArraySeq(_))(_.head), through(tally => immutable.IntMap(1 -> tally))(_(1)),
      through(tally => () => tally)(_()), through(new ScalaSnapshots.Level(0, _))(_.part.asInstanceOf[Tally]))
  }

  @Gives("2 | true")
  def capturingAnRddListsNoFiles(sc: SparkContext, folder: Path): String = {
    val unread = sc.textFile(folder.resolve("not-yet-written").toString)
    val numbers = sc.parallelize(1 to 2)
    val failure = Observe.failureOf(() => numbers.map(_ => unread.getNumPartitions).count())
    all(numbers.filter(_ => unread.partitioner.isEmpty).count(), failure.getMessage.contains("on the driver first"))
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
