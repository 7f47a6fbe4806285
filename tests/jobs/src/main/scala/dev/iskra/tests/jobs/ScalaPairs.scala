package dev.iskra.tests.jobs

import dev.iskra.tests.jobs.Shown._
import org.apache.spark.rdd.{AsyncRDDActions, DoubleRDDFunctions, OrderedRDDFunctions, PairRDDFunctions}
import org.apache.spark.{HashPartitioner, Partitioner, RangePartitioner, SparkContext}

import scala.collection.mutable

/** The members of PairRDDFunctions and OrderedRDDFunctions, but for the saves. */
object ScalaPairs {
  private val two = new HashPartitioner(2)

  def folds(sc: SparkContext): String = {
    val pairs = left(sc)
    val (create, add, merge) = ((n: Int) => List(n), (list: List[Int], n: Int) => n :: list, (a: List[Int], b: List[Int]) => a ::: b)
    Seq(
      pairs.reduceByKey(_ + _), pairs.reduceByKey(_ + _, 4), pairs.reduceByKey(two, _ + _),
      pairs.foldByKey(0)(_ + _), pairs.foldByKey(0, 4)(_ + _), pairs.foldByKey(0, two)(_ + _),
      pairs.aggregateByKey(mutable.SortedSet.empty[Int])(_ += _, _ ++= _), pairs.aggregateByKey("", 4)(_ + _, _ + _),
      pairs.aggregateByKey(Array(0), two)((sum, n) => { sum(0) += n; sum }, (a, b) => Array(a(0) + b(0))),
      pairs.combineByKey(create, add, merge), pairs.combineByKey(create, add, merge, 4), pairs.combineByKey(create, add, merge, two),
      pairs.combineByKey(create, add, merge, two, mapSideCombine = false), pairs.combineByKeyWithClassTag(create, add, merge),
      pairs.combineByKeyWithClassTag(create, add, merge, 4), pairs.combineByKeyWithClassTag(create, add, merge, two),
      pairs.countApproxDistinctByKey(), pairs.countApproxDistinctByKey(0.1, 4), pairs.countApproxDistinctByKey(0.1, two),
      pairs.countApproxDistinctByKey(8, 0, two)).map(placed).mkString(" | ")
  }

  def joins(sc: SparkContext): String = {
    val (a, b) = (left(sc), right(sc))
    Seq(
      a.join(b), a.join(b, 4), a.join(b, two), a.leftOuterJoin(b), a.leftOuterJoin(b, 4), a.leftOuterJoin(b, two),
      a.rightOuterJoin(b), a.rightOuterJoin(b, 4), a.rightOuterJoin(b, two), a.fullOuterJoin(b), a.fullOuterJoin(b, 4),
      a.fullOuterJoin(b, two), a.subtractByKey(b), a.subtractByKey(b, 4), a.subtractByKey(b, two),
      a.partitionBy(two).join(b)).map(placed).mkString(" | ")
  }

  def groups(sc: SparkContext): String = {
    val (a, b) = (left(sc), right(sc))
    Seq(
      a.groupByKey(), a.groupByKey(4), a.groupByKey(two), a.cogroup(b), a.cogroup(b, 4), a.cogroup(b, two), a.groupWith(b),
      a.cogroup(b, a), a.cogroup(b, a, 4), a.cogroup(b, a, two), a.groupWith(b, a), a.cogroup(b, a, b), a.cogroup(b, a, b, 4),
      a.cogroup(b, a, b, two), a.groupWith(b, a, b)).map(placed).mkString(" | ")
  }

  def aGroupIsASequence(sc: SparkContext): String = {
    val groups = left(sc).groupByKey().cache()
    val group = groups.collectAsMap()("a")
    val sequence = group.asInstanceOf[Seq[Int]]
    all(
      group == List(1, 3, 4), List(1, 3, 4) == group, group.hashCode == Vector(1, 3, 4).hashCode, group.map(_ + 1), group.toSeq,
      group.toArray, group.sum, group.size, group.last, group.filter(_ > 1), group.take(2), group.toList.reverse, group ++ group,
      group.groupBy(_ % 2).toSeq.sortBy(_._1), sequence(1), sequence.lift(5), Seq(2, 0).map(sequence), sequence.sorted.reverse,
      thrown(sequence(3)).contains("IndexOutOfBounds"), sequence match { case Seq(first, _*) => first },
      placed(groups.map(pair => (pair._2: Any, pair._1)).reduceByKey(_ + _)), placed(groups.join(groups.map(identity))),
      placed(groups.reduceByKey(_ ++ _, 1)), sc.parallelize(0 to 1).map(n => group.drop(n).head).collect())
  }

  def narrowSteps(sc: SparkContext): String = {
    val pairs = left(sc).partitionBy(two)
    val fractions = Map("a" -> 0.5, "b" -> 1.0, "c" -> 0.0)
    all(
      placed(pairs.mapValues(_ * 2.0)), placed(pairs.flatMapValues(1 until _)), pairs.keys.collect().sorted, pairs.values.collect().sorted,
      placed(pairs.sampleByKey(false, fractions, 3)), pairs.sampleByKey(false, fractions).lookup("b"),
      pairs.sampleByKeyExact(false, fractions).countByKey().toSeq.sorted)
  }

  def fractionsWithADefault(sc: SparkContext): String = {
    val pairs = sc.parallelize(1 to 40, 2).keyBy(_ % 4)
    val fractions = Map(0 -> 0.1, 1 -> 0.5).withDefault(key => key / 4.0)
    all(
      inOrder(pairs.sampleByKey(false, fractions, 3)), inOrder(pairs.sampleByKey(true, fractions, 3)),
      pairs.sampleByKeyExact(false, fractions, 3).countByKey().toSeq.sorted,
      pairs.sampleByKey(false, mutable.Map(0 -> 0.0).withDefaultValue(1.0)).count(), thrown(pairs.sampleByKey(false, Map(0 -> 1.0)).count()))
  }

  /** As code does that cannot rely on the implicit conversions. */
  def madeByHand(sc: SparkContext): String = all(
    placed(new PairRDDFunctions(left(sc)).reduceByKey(_ + _)), new PairRDDFunctions(left(sc).map(pair => (Set(pair._1), 1))).reduceByKey(_ + _).count(),
    new OrderedRDDFunctions[String, Int, (String, Int)](left(sc)).sortByKey().keys.collect(), new AsyncRDDActions(left(sc)).countAsync().get(),
    new DoubleRDDFunctions(left(sc).map(_._2.toDouble)).mean())

  def actions(sc: SparkContext): String = {
    val pairs = left(sc)
    all(
      pairs.collectAsMap(), pairs.filter(_._1 == "a").reduceByKeyLocally(_ + _), pairs.countByKey().toSeq.sorted,
      pairs.countByKey().isInstanceOf[Map[_, _]], pairs.countByKeyApprox(60000).getFinalValue()("a"), pairs.lookup("a"),
      pairs.partitionBy(two).lookup("z"), sc.parallelize(Seq(1L -> 1)).countByKey().asInstanceOf[Map[Any, Long]].get(1),
      sc.broadcast(pairs.collectAsMap()).value("b"))
  }

  def orders(sc: SparkContext): String = {
    val pairs = left(sc)
    val doubles = sc.parallelize(Seq(1.5, Double.NaN, -0.0, 0.0, Double.NegativeInfinity).map(_ -> 0), 2)
    val backwards = {
      implicit val reversed: Ordering[String] = Ordering.String.reverse
      all(pairs.sortByKey().keys.collect(), pairs.sortByKey(false).keys.collect(), pairs.sortByKey().filterByRange("c", "b").keys.collect())
    }
    all(
      pairs.sortByKey().collect(), pairs.sortByKey(ascending = false, 1).collect(), pairs.map(_.swap).sortByKey(false).collect(),
      inOrder(pairs.repartitionAndSortWithinPartitions(two)), pairs.sortByKey().filterByRange("b", "c").collect(),
      pairs.filterByRange("a", "a").count(), doubles.sortByKey().keys.collect(), backwards,
      pairs.map(pair => (Version(pair._2), Option(pair._1))).sortByKey().collect(), pairs.sortBy(pair => Option(-pair._2)).collect())
  }

  def partitioners(sc: SparkContext): String = {
    val pairs = left(sc)
    val byLetter = pairs.partitionBy(ByLetter(3))
    val ranges = new RangePartitioner(2, pairs)
    all(
      placed(byLetter), byLetter.partitioner, byLetter.partitionBy(ByLetter(3)).id == byLetter.id, placed(byLetter.join(right(sc))),
      Partitioner.defaultPartitioner(pairs, byLetter), Partitioner.defaultPartitioner(pairs).numPartitions,
      ranges.numPartitions, ranges.getPartition("a"), ranges.getPartition("z"), ranges.samplePointsPerPartitionHint,
      ranges.equals(new RangePartitioner(2, pairs, true, 20)), ranges.hashCode == new RangePartitioner[String, Int](2, pairs, true).hashCode,
      two.numPartitions, two.getPartition("a"), two.equals(new HashPartitioner(2)), two.hashCode, byLetter.partitioner.get.getPartition("c"))
  }

  private def left(sc: SparkContext) = sc.parallelize(Seq("a" -> 1, "b" -> 2, "a" -> 3, "a" -> 4, "c" -> 5), 3)

  private def right(sc: SparkContext) = sc.parallelize(Seq("a" -> "x", "b" -> null, "d" -> "z"), 2)

  private case class ByLetter(numPartitions: Int) extends Partitioner {
    override def getPartition(key: Any): Int = (key.toString.head - 'a') % numPartitions
  }

  private case class Version(number: Int) extends Ordered[Version] {
    override def compare(other: Version): Int = other.number compare number
  }
}
