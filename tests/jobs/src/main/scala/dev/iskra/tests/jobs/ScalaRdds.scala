package dev.iskra.tests.jobs

import dev.iskra.tests.jobs.Shown._
import org.apache.spark._
import org.apache.spark.api.java.{JavaDoubleRDD, JavaPairRDD, JavaRDD, JavaSparkContext}
import org.apache.spark.rdd.{PartitionCoalescer, PartitionGroup, RDD}
import org.apache.spark.storage.StorageLevel
import org.apache.spark.util.StatCounter

import java.nio.file.Path
import scala.concurrent.ExecutionContext.Implicits.global
import scala.concurrent.duration._
import scala.concurrent.{Await, Promise}

/** The members of RDD, DoubleRDDFunctions and AsyncRDDActions, as Scala calls them. */
object ScalaRdds {
  def narrowSteps(sc: SparkContext): String = {
    val numbers = sc.parallelize(1 to 7, 3)
    all(
      inOrder(numbers.map(_ * 0.5).filter(_ > 1)),
      inOrder(numbers.flatMap(n => if (n % 2 == 0) Some(n) else None)),
      inOrder(numbers.flatMap(n => Array.fill(n % 3)(n))),
      inOrder(numbers.collect { case n if n > 4 => "n" + n }),
      inOrder(numbers.mapPartitions(_.grouped(2).map(_.sum))),
      inOrder(numbers.mapPartitionsWithIndex((index, records) => records.map(index -> _))),
      inOrder(numbers.keyBy(_ % 2)),
      inOrder(for (n <- numbers; m <- 1 to n if m > 5) yield (n, m)),
      numbers.flatMap(Iterator.from(_)).take(3))
  }

  def oneFlatMapIsReadTwiceInATask(sc: SparkContext): String = {
    val letters = sc.parallelize(Seq("ab", "cde"), 1).flatMap(_.toSeq)
    val pairs = sc.parallelize(Seq(1 -> "ab", 2 -> "cde"), 1).flatMapValues(_.toSeq)
    all(inOrder(letters.zip(letters)), inOrder(pairs.zip(pairs)))
  }

  def arraysHaveTheRecordsClass(sc: SparkContext): String = {
    val numbers = sc.parallelize(Seq(3, 1, 2), 2)
    all(
      numbers.collect(), numbers.map(_.toLong).take(2), numbers.map(_ / 2.0).top(2), numbers.map(_.toByte).takeOrdered(2),
      numbers.map(_ > 1).collect(), numbers.map(n => ('a' + n).toChar).collect(), numbers.map(_.toFloat).collect(),
      numbers.map(_.toShort).collect(), numbers.map(_ => ()).collect(), numbers.map(_.toString).collect(),
      numbers.glom().collect(), numbers.map(Array(_)).glom().collect(), numbers.map(n => (n, n)).collect(),
      numbers.map(Option(_)).collect(), numbers.map(n => n: Any).collect(), sc.emptyRDD[Int].collect(),
      numbers.distinct().sortBy(identity).coalesce(1).union(numbers).sample(false, 1).repartition(1).collect().sorted,
      numbers.zipWithIndex().keys.collect(), numbers.zipWithUniqueId().values.collect(),
      numbers.intersection(numbers).subtract(numbers).collect())
  }

  def layouts(sc: SparkContext): String = {
    val numbers = sc.parallelize(1 to 9, 4)
    val others = sc.makeRDD(Seq(8, 9, 9, 10), 2)
    val byHash = new HashPartitioner(2)
    all(
      inOrder(numbers.coalesce(2)), placed(numbers.coalesce(5, shuffle = true)), placed(numbers.repartition(2)),
      inOrder(numbers ++ others), inOrder(sc.union(Seq(others, numbers))), inOrder(sc.union(others, numbers, others)),
      placed(others.distinct()), placed(others.distinct(3)), placed(others.cartesian(others)),
      placed(numbers.intersection(others)), placed(numbers.intersection(others, 3)), placed(numbers.intersection(others, byHash)),
      placed(numbers.subtract(others)), placed(numbers.subtract(others, 3)), placed(numbers.subtract(others, byHash)),
      placed(numbers.groupBy(_ % 3)), placed(numbers.groupBy((n: Int) => n % 3, 2)), placed(numbers.groupBy((n: Int) => n % 3, byHash)),
      numbers.sortBy(n => (n % 2, -n)).collect(), numbers.sortBy(_.toString, ascending = false, 2).collect())
  }

  /** Without an implicit ordering, the compiler asks for the default one. */
  def recordsWithNoOrder(sc: SparkContext): String = {
    val sets = sc.parallelize(Seq(Set(1), Set(1), Set(2)), 2)
    val byHash = new HashPartitioner(2)
    all(
      placed(sets.coalesce(1).distinct(2).repartition(1)), placed(sets.intersection(sets, byHash)), placed(sets.subtract(sets, byHash)),
      placed(sets.groupBy((set: Set[Int]) => set, byHash)), sets.countByValue().apply(Set(1)),
      sets.countByValueApprox(60000).getFinalValue()(Set(2)))
  }

  def ownCoalescer(sc: SparkContext): String = inOrder(sc.parallelize(1 to 9, 4).coalesce(3, partitionCoalescer = Some(new ByParity)))

  def zips(sc: SparkContext): String = {
    val a = sc.parallelize(1 to 4, 2).keyBy(identity).partitionBy(new HashPartitioner(2))
    val b = sc.parallelize("wxyz", 2)
    all(
      placed(a.zipPartitions(b)((x, y) => Iterator(x.size -> y.mkString))),
      placed(a.zipPartitions(b, true)((x, y) => x.map(_._1 -> y.next()))),
      placed(a.zipPartitions(b, b)((x, y, z) => Iterator((x.size, y.mkString, z.next())))),
      placed(a.zipPartitions(b, b, true)((x, _, _) => x)),
      placed(b.zipPartitions(b, b, b)((w, x, y, z) => w ++ x ++ y ++ z)),
      placed(a.zipPartitions(b, b, b, true)((w, _, _, _) => w)),
      placed(a.mapPartitions(identity, preservesPartitioning = true)),
      inOrder(b.zip(b.map(_.toInt))),
      thrown(b.zipPartitions(b, b.coalesce(1))((x, _, _) => x).count()))
  }

  def samples(sc: SparkContext): String = {
    val numbers = sc.parallelize(1 to 30, 3)
    all(
      inOrder(numbers.sample(false, 0.3, 7)), numbers.takeSample(false, 4, 7), numbers.takeSample(true, 40).length,
      numbers.randomSplit(Array(1, 2), 7).map(_.collect()), numbers.randomSplit(Array(1, 2)).map(_.count()).sum)
  }

  def actions(sc: SparkContext): String = {
    val numbers = sc.parallelize(Seq(5, 3, 8, 3, 1), 3)
    val seen = sc.longAccumulator("seen")
    numbers.foreach(seen.add(_))
    numbers.foreachPartition(records => seen.add(100L * records.size))
    all(
      seen.value, numbers.count(), numbers.first(), numbers.isEmpty(), numbers.toLocalIterator.toList,
      numbers.reduce(_ + _), numbers.treeReduce(_ max _), numbers.fold(100)(_ + _),
      numbers.aggregate((0, 0L))((sum, n) => (sum._1 + 1, sum._2 + n), (a, b) => (a._1 + b._1, a._2 + b._2)),
      numbers.treeAggregate(0.0)(_ + _, _ + _), numbers.treeAggregate(0.0, (sum: Double, n: Int) => sum + n, (a: Double, b: Double) => a + b, 3, true),
      numbers.min(), numbers.max(), numbers.max()(Ordering.by(_ % 5)), numbers.top(2)(Ordering[Int].reverse),
      numbers.takeOrdered(2)(Ordering[Int].reverse), numbers.countByValue().toSeq.sorted, numbers.filter(_ == 3).countByValue(),
      numbers.countApprox(60000).getFinalValue(), numbers.countByValueApprox(60000).getFinalValue()(3),
      numbers.countApproxDistinct(), numbers.countApproxDistinct(0.01), sc.parallelize(1 to 3000).countApproxDistinct(6, 0),
      thrown(numbers.countApproxDistinct(3, 0)), thrown(sc.emptyRDD[Int].max()))
  }

  def pipes(sc: SparkContext): String = {
    val numbers = sc.parallelize(1 to 3, 2)
    all(
      inOrder(numbers.pipe("tr 1 x")), inOrder(numbers.pipe("printenv WORD", Map("WORD" -> "w"))), inOrder(numbers.pipe(Seq("cat"))),
      inOrder(numbers.pipe(Seq("cat"), printPipeContext = print => print("head"))),
      inOrder(numbers.pipe(Seq("cat"), printRDDElement = (n, print) => (1 to n).foreach(m => print(s"$n.$m")))))
  }

  def storage(sc: SparkContext, folder: Path): String = {
    sc.setCheckpointDir(folder.toString)
    val kept = sc.parallelize(1 to 3).setName("kept").persist(StorageLevel.MEMORY_AND_DISK_SER)
    val stored = kept.map(_ + 1).cache()
    stored.name = "stored"
    stored.checkpoint()
    val local = kept.map(_ + 2).persist().localCheckpoint()
    all(
      stored.collect(), local.collect(), stored.isCheckpointed, stored.getCheckpointFile.isDefined, sc.getCheckpointDir.isDefined,
      sc.getPersistentRDDs(kept.id).name, stored.name, kept.getStorageLevel, kept.unpersist().getStorageLevel == StorageLevel.NONE,
      StorageLevel(true, true, false), StorageLevel.fromString("DISK_ONLY_2"), stored.getResourceProfile(),
      stored.context eq stored.sparkContext, stored.toDebugString.contains("stored"), stored.toString.contains(s"[${stored.id}]"))
  }

  def lineage(sc: SparkContext): String = {
    val source = sc.makeRDD(Seq(1 -> Seq("a", "b"), 2 -> Seq("c"), 3 -> Nil))
    val mapped = source.map(n => (n, n))
    def parents(rdd: RDD[_], partition: Int) = rdd.dependencies.collect { case narrow: NarrowDependency[_] => narrow.getParents(partition) }
    val shuffle = mapped.reduceByKey(_ + _, 5).dependencies.head.asInstanceOf[ShuffleDependency[_, _, _]]
    all(
      inOrder(source), source.partitions.map(source.preferredLocations), source.dependencies.size,
      mapped.dependencies.head.getClass.getName, mapped.dependencies.head.rdd.id == source.id, mapped.getNumPartitions,
      shuffle.partitioner.numPartitions, shuffle.rdd.id == mapped.id,
      parents(mapped, 2), parents(source ++ source, 4), parents(source.cartesian(source), 5))
  }

  def anRddHasOneHandle(sc: SparkContext): String = {
    val numbers = sc.parallelize(1 to 3, 1)
    val kept = Seq[RDD[_]](numbers.map(_ / 2.0), numbers.glom(), numbers.keyBy(identity), numbers.map(n => n: Any), new ScalaSubclasses.Counting(sc, 1))
    val parents = (numbers +: kept).map(rdd => (rdd, rdd.filter(_ => true).dependencies.head.rdd))
    val persisted = kept.map(_.cache()).map(rdd => (rdd, sc.getPersistentRDDs(rdd.id)))
    val pairs = numbers.map(n => (n, n))
    all(
      (parents ++ persisted).map { case (own, found) => show((own == found, found.collect())) }, pairs.groupByKey().dependencies.head.rdd == pairs,
      JavaSparkContext.fromSparkContext(sc).getPersistentRDDs.get(kept.head.id).rdd == kept.head, sc.getPersistentRDDs.isInstanceOf[Map[_, _]])
  }

  def statistics(sc: SparkContext): String = {
    val doubles = sc.parallelize(Seq(1.0, 2.0, 4.0, 9.0), 2)
    all(
      doubles.sum(), doubles.stats(), doubles.mean(), doubles.variance(), doubles.popVariance(), doubles.sampleVariance(),
      doubles.stdev(), doubles.popStdev(), doubles.sampleStdev(), doubles.histogram(2), doubles.histogram(Array(0.0, 3, 10)),
      doubles.histogram(Array(0.0, 5, 10), true), doubles.sumApprox(60000).getFinalValue().mean,
      doubles.meanApprox(60000).getFinalValue().mean, sc.parallelize(1 to 4).sum(), sc.range(1, 5).mean(),
      sc.parallelize(Seq(BigDecimal("1.5"))).sum(), StatCounter(1, 2, 3), StatCounter(Iterator(1.0)).merge(Seq(3.0)))
  }

  def futures(sc: SparkContext): String = {
    val numbers = sc.parallelize(1 to 5, 2)
    val seen = sc.longAccumulator
    val count = numbers.countAsync()
    val told = Promise[Long]()
    count.onComplete(told.complete)
    val both = for (a <- numbers.collectAsync(); b <- numbers.takeAsync(2)) yield (a, b)
    val failed = numbers.map(_ / 0).countAsync()
    all(
      Await.result(told.future, 1.minute), count.get(), count.value, count.isCompleted, count.isCancelled, count.jobIds.map(_ >= 0),
      count.ready(1.minute)(null).result(1.minute)(null),
      Await.result(both, 1.minute), numbers.foreachAsync(seen.add(_)).get(),
      numbers.foreachPartitionAsync(records => seen.add(100L * records.size)).get(), seen.value,
      thrown(failed.get()), Await.ready(failed, 1.minute).value.get.failed.get.getCause)
  }

  def cancelledFuture(sc: SparkContext): String = {
    val endless = sc.parallelize(1 to 1, 1).flatMap(Iterator.continually(_)).map(_ => TaskContext.get().isInterrupted())
    val count = endless.mapPartitions(_.takeWhile(!_)).countAsync()
    val other = endless.mapPartitions(_.takeWhile(!_)).countAsync()
    count.cancel()
    other.cancel(Some("on purpose"))
    all(count.isCancelled, thrown(Await.result(count, 1.minute)), Await.ready(other, 1.minute).value.toString.contains("on purpose"))
  }

  def toJavaAndBack(sc: SparkContext, folder: Path): String = {
    sc.parallelize(Seq("a", "bb"), 1).saveAsTextFile(folder.resolve("text").toString)
    val java: JavaSparkContext = sc
    val lines: Array[String] = java.textFile(folder.resolve("text").toString).filter(_.length > 1).distinct().rdd.collect()
    val numbers: JavaRDD[Int] = sc.parallelize(1 to 3)
    val back: RDD[Int] = numbers.union(numbers)
    val pairs = JavaPairRDD.fromRDD(back.map(n => (n, n.toString)))
    val doubles: JavaDoubleRDD = JavaDoubleRDD.fromRDD(back.map(_ * 2.0))
    all(
      lines, back.collect(), back.toJavaRDD().collect(), pairs.sortByKey().rdd.collect(), pairs.keys().rdd.collect(),
      JavaPairRDD.toRDD(JavaPairRDD.fromJavaRDD(pairs.rdd.toJavaRDD())).count(), JavaDoubleRDD.toRDD(doubles.distinct()).collect().sorted,
      JavaSparkContext.toSparkContext(java) eq sc)
  }

  /** The last group stays empty. */
  private class ByParity extends PartitionCoalescer with Serializable {
    override def coalesce(most: Int, parent: RDD[_]): Array[PartitionGroup] = {
      val groups = Array.fill(most)(new PartitionGroup())
      parent.partitions.foreach(partition => groups(partition.index % 2).partitions += partition)
      groups
    }
  }
}
