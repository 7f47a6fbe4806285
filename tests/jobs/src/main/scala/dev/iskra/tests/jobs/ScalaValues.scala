package dev.iskra.tests.jobs

import dev.iskra.tests.jobs.Shown._
import org.apache.spark.{SparkConf, SparkContext}

import java.math.{MathContext, RoundingMode}
import scala.collection.{immutable, mutable}

/** Scala's values as keys and values: what arrives is equal, of the same class, and placed as on Spark. */
object ScalaValues {
  sealed trait Suit
  case object Hearts extends Suit
  case object Spades extends Suit
  object Day extends Enumeration { val Monday, Tuesday = Value }
  final case class Meters(length: Double) extends AnyVal
  case class Card(suit: Suit, rank: Int, note: Option[String] = None, marks: List[Long] = Nil)
  case class Tally(var count: Int)
  case class Lazy(text: String) { @transient lazy val upper: String = text.toUpperCase }
  class Tree(val parent: Tree) extends Serializable { val children = mutable.ArrayBuffer.empty[Tree] }
  object Plain
  class Registry { val names = mutable.Set.empty[String] }
  object Names extends Registry
  object Planet extends Enumeration { case class Body(moons: Int) extends Val; val Mars = Body(2) }

  @Gives("")
  def survive(sc: SparkContext): String = changed(sc, sameClass = true)

  /** Spark's Kryo gives some collections back as another class. */
  @Gives(" | true")
  def surviveUnderKryo(): String = {
    val sc = new SparkContext(new SparkConf().setAppName("kryo").registerKryoClasses(Array(classOf[Card])))
    val plain = () => sc.parallelize(1 to 1, 1).map(_ => Names).glom().first().head eq Names
    try all(changed(sc, sameClass = false, !_.isInstanceOf[Enumeration#Value]), plain()) finally sc.stop()
  }

  def asKeys(sc: SparkContext): String = {
    val keys = sc.parallelize(values.indices, 3).flatMap(index => Seq(values(index), values(index)))
    placed(keys.filter(!_.isInstanceOf[collection.Iterable[_]]).map(_ -> 1).reduceByKey(_ + _, 5))
  }

  def equalKeysOfOtherClassesMeet(sc: SparkContext): String = {
    val keys = sc.parallelize(1 to 2, 2).flatMap { n =>
      if (n == 1) Seq[Any](List(1, 2), Set(1, 2), (1, 2), (1, 2.5), Some(1), Map(1 -> 2), 1 to 3)
      else Seq[Any](Vector(1, 2), immutable.HashSet(2, 1), (1: Any, 2L: Any), (1: Any, 2.5: Any), Some(1L), mutable.Map(1 -> 2), List(1, 2, 3))
    }
    all(inOrder(keys.map(_ -> 1).reduceByKey(_ + _, 5).values), keys.distinct().count())
  }

  def objectsStayThemselves(sc: SparkContext): String = {
    val arrived = sc.parallelize(Seq(Hearts, None, Nil, (), Day.Monday, Card(Spades, 1))).repartition(2).collect()
    arrived.map {
      case Card(suit, _, note, marks) => (suit eq Spades) && (note eq None) && (marks eq Nil)
      case other => Seq(Hearts, None, Nil, (), Day.Monday).exists(_.asInstanceOf[AnyRef] eq other.asInstanceOf[AnyRef])
    }.mkString(" ")
  }

  def referencesInsideARecord(sc: SparkContext): String = {
    val shared = sc.parallelize(1 to 1).map { n =>
      val tally = Tally(n)
      (Some(tally), List(tally), Vector(tally))
    }.repartition(2).first()
    val tree = sc.parallelize(1 to 1).map { _ =>
      val root = new Tree(null)
      root.children += new Tree(root)
      root
    }.repartition(2).reduce((first, _) => first)
    val word = sc.parallelize(Seq(Lazy("a"))).filter(_.upper == "A").repartition(2).first()
    all(shared._1.get eq shared._2.head, shared._2.head eq shared._3.head, tree.children.head.parent eq tree, word.upper)
  }

  def decimalsKeepTheirPrecision(sc: SparkContext): String =
    sc.parallelize(Seq(BigDecimal(1, new MathContext(3, RoundingMode.UP)), BigDecimal(1)), 1).repartition(1).map(_ / 3).collect().mkString(" ")

  def longLists(sc: SparkContext): String = {
    val lists = sc.parallelize(1 to 2).map(n => (0, Card(Hearts, n, marks = List.range(0L, 100000L)))).cache()
    all(lists.reduceByKey((a, b) => a.copy(marks = a.marks ::: b.marks)).values.first().marks.size, lists.map(_._2.marks).first().size)
  }

  def unserializableElement(sc: SparkContext): String = all(
    thrown(sc.parallelize(1 to 1).map(n => List(new Unserializable(n))).collect()),
    thrown(sc.parallelize(1 to 1).map(_ => Some(Plain)).collect()))

  private def values: IndexedSeq[Any] = Vector(
    (1, 2), (1L, 2.0), ('c', true), (1, "a", 2.0), (1, 2, 3, 4), Tuple1(1), (), None, Some(1), Some(null), Some(Some((1, None))),
    Left(1), Right("r"), Hearts, Day.Tuesday, Planet.Mars, Meters(2), Symbol("s"), BigInt(3), BigInt(10).pow(30), BigDecimal("1.50"),
    Card(Spades, 3), Card(Hearts, 4, Some("n"), List(1, 2)), Nil, List(1, "a", null), List(List(Hearts), Nil), Vector(), Vector(1),
    Vector.range(0, 2000), 1 to 5, 1L until 9L by 2, immutable.ArraySeq(1, 2), immutable.ArraySeq("a"), immutable.Queue(1, 2),
    Set(), Set(1), Set(4, 3, 2, 1), (1 to 9).toSet, Map(), Map(1 -> Hearts), (1 to 9).map(n => n -> n.toString).toMap,
    immutable.TreeSet(1, 2)(Ordering.Int.reverse), immutable.TreeMap("a" -> 1, "bb" -> 2)(Ordering.by(-_.length)),
    immutable.ListMap(2 -> 1, 1 -> 2), immutable.ListSet(2, 1), immutable.BitSet(1, 70),
    mutable.ArrayBuffer(1, 2), mutable.ListBuffer("a"), mutable.ArraySeq(1.0), mutable.HashSet(1, 9), mutable.HashMap(1 -> 1, 9 -> 2),
    mutable.LinkedHashMap(2 -> 1, 1 -> 2), mutable.LinkedHashSet(2, 1), mutable.TreeSet(2, 1), mutable.TreeMap(2 -> 1),
    mutable.Queue(1, 2), mutable.Stack(1, 2), mutable.ArrayDeque(1, 2))

  /** The values that do not come through a source, a copy, a shuffle and a result as they were. */
  private def changed(sc: SparkContext, sameClass: Boolean, wanted: Any => Boolean = _ => true): String = {
    val sent = values.filter(wanted)
    val arrived = sc.parallelize(sent.indices.zip(sent), 3).reduceByKey((first, _) => first).groupByKey(2).collectAsMap()
    sent.indices.map(index => (sent(index), arrived(index).head)).filter { case (before, after) =>
      before != after || sameClass && (before.toString != after.toString || !before.isInstanceOf[(_, _)] && before.getClass != after.getClass)
    }.mkString(" ")
  }
}
