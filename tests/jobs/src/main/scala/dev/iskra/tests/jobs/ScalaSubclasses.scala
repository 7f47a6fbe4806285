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

  /** Reads the first record of each partition, by a partition that its parent never made. */
  class Narrowed(previous: RDD[Int]) extends RDD[Int](previous) {
    override protected def getPartitions: Array[Partition] =
      previous.partitions.map { case slice: Slice => new Slice(slice.index, slice.from, slice.from + 1) }

    override def compute(split: Partition, context: TaskContext): Iterator[Int] = previous.iterator(split, context)
  }

  class Asking(previous: RDD[_], question: (RDD[_], RDD[_]) => Any) extends RDD[String](previous) {
    override protected def getPartitions: Array[Partition] = previous.partitions

    override def compute(split: Partition, context: TaskContext): Iterator[String] = Iterator(show(question(this, previous)))
  }

  def aParentGetsTheGivenPartition(sc: SparkContext): String = {
    val cached = new Counting(sc, 2).cache()
    val steps = new Counting(sc, 3).map(_ + 10).filter(_ > 0).mapPartitions(identity)
    all(
      new Narrowed(new Counting(sc, 3)).collect(), steps.partitions.map(_.asInstanceOf[Slice].from), new Narrowed(steps).collect(),
      new Narrowed(new Mapped[Int, Int](steps, -_)).collect(), inOrder(new Narrowed(steps) ++ steps), cached.count(), new Narrowed(cached).collect())
  }

  def whatATaskMayAsk(sc: SparkContext): String = {
    val sums = sc.parallelize(1 to 9, 3).keyBy(_ % 4).reduceByKey(_ + _, 2).mapValues(_ + 1).setName("sums").cache()
    val (sorted, java) = (sums.sortByKey(), sums.toJavaRDD())
    all(
      sums.map(pair => (sums.partitioner.get.getPartition(pair._1), sums.getNumPartitions, sums.name, sums.getStorageLevel.useMemory)).collect().sortBy(_._1),
      sorted.map(pair => sorted.partitioner.get.getPartition(pair._1) == TaskContext.getPartitionId()).collect(),
      sums.map(_ => (java.partitioner.get.numPartitions, java.getNumPartitions, java.partitions.size, java.name())).first(),
      new Asking(sums, (own, parent) => (own.name, own.getNumPartitions, parent.partitioner.isDefined, parent.partitions.map(_.index))).setName("own").first(),
      new Asking(sums.values, (_, parent) => parent.partitioner).first(),
      new Asking(new Counting(sc, 2).map(_ + 1), (_, parent) => parent.partitions.map(_.asInstanceOf[Slice].from)).first())
  }

  def source(sc: SparkContext): String = {
    val numbers = new Counting(sc, 3)
    val last = numbers.partitions.last
    all(
      numbers.glom().collect(), numbers.name, numbers.take(4), last.getClass.getSimpleName, last.hashCode, last.equals(last),
      last == new Slice(2, 6, 9), numbers.preferredLocations(last), numbers.dependencies, numbers.partitioner,
      numbers.toString.contains("Counting[" + numbers.id), placed(numbers.keyBy(_ % 2).reduceByKey(_ + _)),
      numbers.toJavaRDD().partitions.size, inOrder(numbers ++ numbers), new Counting(sc, 0).collect(), thrown(new Counting(sc, 2, 1).count()))
  }

  def overAShuffle(sc: SparkContext): String = {
    val sums = sc.parallelize(1 to 9, 3).keyBy(_ % 4).reduceByKey(_ + _, 2)
    val doubled = new Mapped[(Int, Int), (Int, Int)](sums, pair => (pair._1, 2 * pair._2))
    all(placed(doubled), placed(doubled.join(sums)), doubled.lookup(3), doubled.dependencies.head.rdd eq sums)
  }

  def overOtherPartitions(sc: SparkContext): String = {
    val numbers = new Mapped[Int, Int](new Counting(sc, 3), _ + 1)
    val both = new Both(numbers, sc.parallelize(1 to 2, 2))
    all(
      inOrder(new Overlapping(numbers)), inOrder(new Overlapping(new Overlapping(sc.parallelize(1 to 3, 3)))), inOrder(both),
      both.dependencies.map(_.asInstanceOf[RangeDependency[_]].getParents(4)), new OneToOneDependency(both).getParents(2),
      both.dependencies.collect { case narrow: NarrowDependency[_] => narrow.rdd.id == numbers.id })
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
