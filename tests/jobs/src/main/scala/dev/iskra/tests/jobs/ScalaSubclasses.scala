package dev.iskra.tests.jobs

import dev.iskra.tests.jobs.Shown._
import org.apache.spark._
import org.apache.spark.rdd.RDD

import java.nio.file.Path
import scala.reflect.ClassTag

/** RDDs of a job's own classes. */
object ScalaSubclasses {
  class Slice(val index: Int, val from: Int, val until: Int) extends Partition

  class Counting(sc: SparkContext, count: Int, firstIndex: Int = 0) extends RDD[Int](sc, Nil) {
    setName("counting")
    private val width = 3

    override protected def getPartitions: Array[Partition] =
      Array.tabulate(count)(index => new Slice(firstIndex + index, width * index, width * index + width))

    override protected def getPreferredLocations(split: Partition): Seq[String] = Seq("host" + split.index)

    override def compute(split: Partition, context: TaskContext): Iterator[Int] = {
      logDebug(s"Computing ${split.index} of $id")
      val slice = split.asInstanceOf[Slice]
      new InterruptibleIterator(context, Iterator.range(slice.from, slice.until))
    }
  }

  class Mapped[A: ClassTag, B: ClassTag](previous: RDD[A], function: A => B) extends RDD[B](previous) {
    override val partitioner: Option[Partitioner] = previous.partitioner

    override protected def getPartitions: Array[Partition] = firstParent[A].partitions

    override def compute(split: Partition, context: TaskContext): Iterator[B] = firstParent[A].iterator(split, context).map(function)
  }

  case class Span(index: Int, parts: Seq[Partition]) extends Partition

  /** Each partition has its parent's, and the one before. */
  class Overlapping(var previous: RDD[Int]) extends RDD[Int](previous.context, Nil) {
    override protected def getDependencies: Seq[Dependency[_]] = Seq(new NarrowDependency(previous) {
      override def getParents(partition: Int): Seq[Int] = (partition - 1 max 0) to partition
    })

    override protected def getPartitions: Array[Partition] =
      previous.partitions.map(own => Span(own.index, previous.partitions.slice(own.index - 1, own.index + 1).toSeq))

    override def compute(split: Partition, context: TaskContext): Iterator[Int] =
      split.asInstanceOf[Span].parts.iterator.flatMap(previous.iterator(_, context))

    override protected def clearDependencies(): Unit = {
      super.clearDependencies()
      previous = null
    }
  }

  class Both(first: RDD[Int], second: RDD[Int]) extends RDD[Int](first.context, Seq(
    new RangeDependency(first, 0, 0, first.getNumPartitions),
    new RangeDependency(second, 0, first.getNumPartitions, second.getNumPartitions))) {
    private val firsts = first.getNumPartitions

    override protected def getPartitions: Array[Partition] =
      (first.partitions ++ second.partitions).zipWithIndex.map { case (part, index) => Span(index, Seq(part)) }

    override def compute(split: Partition, context: TaskContext): Iterator[Int] =
      dependencies(if (split.index < firsts) 0 else 1).rdd.asInstanceOf[RDD[Int]].compute(split.asInstanceOf[Span].parts.head, context)
  }

  def source(sc: SparkContext): String = {
    val numbers = new Counting(sc, 3)
    val last = numbers.partitions.last
    all(
      numbers.glom().collect(), numbers.name, numbers.take(4), last.getClass.getSimpleName, last.hashCode, last == last,
      last == new Slice(2, 6, 9), numbers.preferredLocations(last), numbers.dependencies, numbers.partitioner,
      numbers.toString.contains("Counting[" + numbers.id), placed(numbers.keyBy(_ % 2).reduceByKey(_ + _)),
      numbers.toJavaRDD().partitions.size, inOrder(numbers ++ numbers), new Counting(sc, 0).collect(), thrown(new Counting(sc, 2, 1).count()))
  }

  def overAShuffle(sc: SparkContext): String = {
    val sums = sc.parallelize(1 to 9, 3).keyBy(_ % 4).reduceByKey(_ + _, 2)
    val doubled = new Mapped[(Int, Int), (Int, Int)](sums, pair => (pair._1, 2 * pair._2))
    all(placed(doubled), placed(doubled.join(sums)), doubled.lookup(3).toList, doubled.dependencies.head.rdd eq sums)
  }

  def overOtherPartitions(sc: SparkContext): String = {
    val numbers = new Mapped[Int, Int](new Counting(sc, 3), _ + 1)
    val both = new Both(numbers, sc.parallelize(1 to 2, 2))
    all(
      inOrder(new Overlapping(numbers)), inOrder(new Overlapping(new Overlapping(sc.parallelize(1 to 3, 3)))), inOrder(both),
      both.dependencies.map(_.asInstanceOf[RangeDependency[_]].getParents(4)), new OneToOneDependency(both).getParents(2))
  }

  def cachedAndCheckpointed(sc: SparkContext, folder: Path): String = {
    sc.setCheckpointDir(folder.toString)
    val computed = sc.longAccumulator
    val cached = new Mapped[Int, Int](new Counting(sc, 1), n => { computed.add(1); n }).cache()
    val stored = new Overlapping(cached)
    stored.checkpoint()
    all(cached.count(), stored.collect(), stored.isCheckpointed, stored.collect(), computed.value)
  }

  def failures(sc: SparkContext): String = {
    val held = new Unserializable(1)
    val failure = Observe.failureOf(() => new Mapped[Int, Int](new Counting(sc, 1), 1 / _).count())
    all(failure.getClass, failure.getCause, thrown(new Mapped[Int, String](new Counting(sc, 1), _ => held.toString).count()))
  }
}
