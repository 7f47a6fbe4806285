package dev.iskra.tests.jobs

import dev.iskra.tests.jobs.Shown._
import org.apache.spark.SparkContext
import org.apache.spark.rdd.RDD

import scala.collection.{immutable, mutable}

/** Spark hands a function the record itself. Where a snapshot stands in for it, a job must not be able to tell. */
object ScalaSnapshots {
  def innerClassesKeepTheirInstance(sc: SparkContext): String = new Job().seen(sc.parallelize(1 to 9, 3))

  def aCopiedOwnerKeepsItsInnerObjects(sc: SparkContext): String =
    all(sc.parallelize(1 to 1, 1).map(_ => new Tree).glom().map(_.map(tree => tree.root.owner eq tree)).first())

  def constantsStayThemselves(sc: SparkContext): String = {
    val numbers = sc.parallelize(1 to 9, 3)
    val levels = numbers.map(n => if (n % 2 == 0) Low else High)
    all(
      levels.aggregate(0)((count, level) => if (level == Low) count + 1 else count, _ + _),
      placed(levels.keyBy(_ => 0).aggregateByKey(0)((count, level) => if (level == Low) count + 1 else count, _ + _)),
      sc.parallelize(constants.indices, 1).map(constants(_)).glom().map(seen => seen.indices.filter(index => seen(index) ne constants(index)).toList).first())
  }

  def aZeroValueHasAnInstanceOfItsOwn(sc: SparkContext): String = {
    val zero = new Counter().start
    placed(sc.parallelize(1 to 9, 1).keyBy(_ % 2).aggregateByKey(zero, 1)(_.add(_), (first, _) => first).mapValues(_.total))
  }

  def keysWithNaNDiffer(sc: SparkContext): String =
    all(sc.parallelize(1 to 4, 2).map(_ => Reading("a", Double.NaN)).distinct().count(), sc.parallelize(1 to 4, 2).map(_ => List(Array(Float.NaN).toSeq)).distinct().count())

  def keysThatShareAHashStayApart(sc: SparkContext): String =
    all(sc.parallelize(1 to 400, 2).map(n => (Reading(if (n % 2 == 0) "Aa" else "BB", 1), 1)).reduceByKey(_ + _).values.collect())

  class Level(val rank: Int, val part: Any = None) extends Serializable
  private val Low = new Level(0) {}
  private val High = new Level(1) {}
  case class Reading(place: String, value: Double)

  private trait Labelled { val label: String = "label" }
  private abstract class Unwritten { val rank: Option[Int] = Some(1) }

  private val constants: IndexedSeq[AnyRef] = {
    val step = Option(Low)
    val parts = Vector[AnyRef](
      Some(Low), Left(Low), (1, Low, 2), List(Low), Vector(Low), Set(Low), Map(1 -> Low), (1 to 9).map(_ -> Low).toMap,
      Map(1 -> Low).withDefaultValue(High), immutable.ArraySeq(Low), immutable.ArraySeq(1), immutable.Queue(Low), immutable.BitSet(1, 200),
      immutable.IntMap(1 -> Low), immutable.VectorMap(1 -> Low), immutable.TreeMap(1 -> Low), 1 to 3, 1L to 3L, ScalaValues.Day.values,
      java.util.List.of(Low), (n: Int) => n + step.size, new Level(2) with Labelled, new Unwritten with Serializable)
    parts ++ parts.map(new Level(3, _))
  }

  abstract class Shape

  class Job extends Serializable {
    var runs = 0
    case class Item(number: Int)
    case class Square(side: Int) extends Shape
    case class Basket(numbers: mutable.Buffer[Int])

    def seen(numbers: RDD[Int]): String = all(
      numbers.map(n => Item(n % 2)).glom().map(_.distinct.length).collect(),
      numbers.flatMap(n => Seq[Any](Item(n), Square(n), Basket(mutable.Buffer(n)))).glom().map(_.collect {
        case Item(n) => n
        case Square(n) => 100 * n
        case Basket(ns) => 10000 * ns.sum
      }.sum).sum(),
      placed(numbers.map(n => (0, Some(Item(n % 2)))).aggregateByKey(0)((count, item) => if (item.contains(Item(1))) count + 1 else count, _ + _)),
      keys(numbers.coalesce(1)).reduceByKey(_ + _).count())

    def keys(numbers: RDD[Int]): RDD[(Any, Int)] = numbers.map(n => (Item(n % 2), 1))
  }

  class Tree extends Serializable {
    class Node extends Serializable { def owner: Tree = Tree.this }
    var root = new Node
  }

  class Counter extends Serializable {
    private var sum = 0
    class View extends Serializable {
      def add(n: Int): View = { sum += n; this }
      def total: Int = sum
    }
    def start = new View
  }
}
