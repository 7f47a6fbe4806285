package dev.iskra.tests.jobs

import dev.iskra.tests.jobs.Shown._
import org.apache.spark._
import org.apache.spark.internal.{LogKey, Logging}
import org.apache.spark.scheduler.SchedulingMode
import org.apache.spark.sql.SparkSession
import org.apache.spark.util.AccumulatorV2

import java.nio.file.{Files, Path}
import scala.collection.mutable

/** Sessions, contexts, companions and closures, as Scala has them. */
object ScalaContexts {
  def session(): String = {
    val file = Files.writeString(Files.createTempFile("words", ".txt"), "a b a\nb a\n")
    val before = SparkSession.getActiveSession
    val spark = SparkSession.builder().appName("classic").config(Map("spark.test.map" -> 1)).getOrCreate()
    val seen = try all(
      spark.sparkContext.textFile(file.toString).flatMap(_.split(" ")).map((_, 1)).reduceByKey(_ + _).collect().sorted,
      spark.read.textFile(file.toString).rdd.collect(), spark.read.textFile(Seq(file.toString, file.toString): _*).rdd.count(),
      spark.sparkContext.getConf.get("spark.test.map"), SparkSession.active eq spark, SparkSession.getDefaultSession.contains(spark),
      { SparkSession.clearActiveSession(); SparkSession.getActiveSession },
      { SparkSession.setActiveSession(spark); SparkSession.clearDefaultSession(); SparkSession.getDefaultSession },
      { SparkSession.setDefaultSession(spark); SparkSession.getActiveSession.contains(spark) })
    finally {
      spark.stop()
      Files.delete(file)
    }
    all(before, seen, SparkSession.getActiveSession, SparkSession.getDefaultSession)
  }

  def constructorWithDefaults(): String = {
    val sc = new SparkContext("local[2]", "defaults", environment = Map.empty[String, String])
    try all(sc.appName, sc.defaultParallelism, SparkContext.getOrCreate() eq sc, SparkContext.getOrCreate(new SparkConf) eq sc)
    finally sc.stop()
  }

  def companions(sc: SparkContext): String = {
    sc.setJobGroup("scala", "with a default")
    val inTask = sc.parallelize(1 to 2, 2).map { _ =>
      val task = TaskContext.get()
      task.addTaskCompletionListener[Unit](_ => ())
      (TaskContext.getPartitionId(), task.getLocalProperty("spark.jobGroup.id"), SparkEnv.get.conf.get("spark.app.name"))
    }.collect()
    sc.clearJobGroup()
    all(
      inTask, SPARK_VERSION, SPARK_VERSION_SHORT, SparkContext.jarOfObject(this) == SparkContext.jarOfClass(getClass),
      sc.getSchedulingMode == SchedulingMode.FIFO, sc.getSchedulingMode, sc.archives.size)
  }

  def labelsAndSettings(sc: SparkContext): String = {
    sc.addJobTags(Set("a", "b", "c"))
    sc.addJobTag("d")
    sc.removeJobTags(Set("a"))
    sc.removeJobTag("b")
    sc.setLocalProperty("scala", "set")
    val seen = all(sc.getJobTags().toSeq.sorted.toList, sc.getLocalProperty("scala"))
    sc.clearJobTags()
    sc.setLocalProperty("scala", null)
    all(
      seen, sc.getJobTags(), sc.version, sc.defaultMinPartitions, sc.resources.size, sc.files.size, sc.jars.size,
      sc.getReadOnlyConf.get("spark.test.given"), sc.doubleAccumulator("sum").name, sc.getExecutorMemoryStatus.nonEmpty,
      TaskContext.withTaskContext(null)(TaskContext.get()))
  }

  def storageLevels(sc: SparkContext): String = {
    import org.apache.spark.storage.StorageLevel._
    Seq(
      NONE, DISK_ONLY, DISK_ONLY_2, DISK_ONLY_3, MEMORY_ONLY, MEMORY_ONLY_2, MEMORY_ONLY_SER, MEMORY_ONLY_SER_2, MEMORY_AND_DISK,
      MEMORY_AND_DISK_2, MEMORY_AND_DISK_SER, MEMORY_AND_DISK_SER_2, OFF_HEAP).map(sc.emptyRDD[Int].persist(_).getStorageLevel).mkString
  }

  def ranges(sc: SparkContext): String = all(
    inOrder(sc.parallelize(1 to 10, 3)), inOrder(sc.parallelize(10 until 0 by -3, 3)), inOrder(sc.parallelize(1 to 0, 2)),
    inOrder(sc.parallelize(Int.MaxValue - 2 to Int.MaxValue, 2)), sc.parallelize(1L to 9L by 4, 2).glom().collect(),
    sc.parallelize('a' to 'c').collect(), sc.parallelize(1 to 2000000000).take(2), sc.makeRDD(1 to 2).getNumPartitions,
    sc.range(0, 5).glom().collect(), sc.range(9, 0, -4, 2).collect(), thrown(sc.parallelize(1 to 2, 0).count()),
    sc.makeRDD(Seq.empty[(Int, Seq[String])]).getNumPartitions)

  def runJob(sc: SparkContext): String = {
    val numbers = sc.parallelize(1 to 8, 4)
    val sum = (records: Iterator[Int]) => records.sum
    val where = (task: TaskContext, records: Iterator[Int]) => s"${task.partitionId()}:${records.next()}"
    val handled = mutable.SortedSet.empty[String]
    val handler = (index: Int, result: Any) => handled.synchronized { handled += s"$index=$result"; () }
    sc.runJob(numbers, sum, handler)
    sc.runJob(numbers, where, handler)
    sc.runJob(numbers, where, Seq(3, 1), handler)
    all(
      sc.runJob(numbers, sum), sc.runJob(numbers, where), sc.runJob(numbers.map(n => 12 / (n - 3)), sum, Seq(3, 0)),
      sc.runJob(numbers, where, 1 to 2), sc.runJob(numbers, sum, Seq.empty[Int]), sc.runJob(numbers, (_: Iterator[Int]) => ()),
      sc.submitJob(numbers, sum, Seq(2), handler, handled.size).get(), handled, thrown(sc.runJob(numbers, sum, Seq(4))))
  }

  def aKilledAttemptRunsAgain(sc: SparkContext, folder: Path): String = {
    val place = folder.toString
    val count = sc.parallelize(1 to 3, 1).mapPartitions { records =>
      if (Observe.names(Path.of(place)).isEmpty) {
        Files.createFile(Path.of(place, TaskContext.get().taskAttemptId().toString))
        Thread.sleep(600000)
      }
      records
    }.countAsync()
    while (Observe.names(folder).isEmpty && !count.isCompleted) Thread.sleep(10)
    all(sc.killTaskAttempt(Observe.names(folder).get(0).toLong), count.get(), sc.killTaskAttempt(Long.MaxValue))
  }

  def sharedVariables(sc: SparkContext): String = {
    val names = sc.broadcast(Map(1 -> "one", 2 -> "two"))
    val seen = new Union
    sc.register(seen, "seen")
    sc.parallelize(1 to 3).foreach(n => seen.add(names.value.getOrElse(n, "many")))
    all(seen.value.toSeq.sorted, seen.name)
  }

  def closures(sc: SparkContext): String = {
    val numbers = sc.parallelize(1 to 2, 1)
    var changed = 1
    val late = numbers.map(_ + changed)
    changed = 10
    numbers.foreach(changed += _)
    def returning(): Int = { numbers.foreach(n => return n); 0 }
    val holder = new Holder(5)
    all(
      late.collect(), changed, numbers.map(Settings.scale).collect(), thrown(holder.byField(numbers)), holder.byCopy(numbers),
      new Portable(sc, 7).byField(), thrown(numbers.map(_ + numbers.count()).collect()), thrown(numbers.map(_ => sc.appName)),
      scala.util.Try(returning()).failed.get.isInstanceOf[SparkException],
      Observe.failureOf(() => numbers.foreach(_ => new SparkContext("local", "inner"))).getCause.getClass)
  }

  def logging(sc: SparkContext): String = all(Chatty.talk(), sc.parallelize(1 to 1).map(_ => Chatty.talk()).first(), {
    val own = new Chatty
    own.talk() + sc.parallelize(1 to 1).map(_ => own.talk()).first()
  })

  private object Settings {
    private val factor = 3
    def scale(n: Int): Int = n * factor
  }

  private class Holder(step: Int) {
    def byField(numbers: rdd.RDD[Int]): Array[Int] = numbers.map(_ + step).collect()

    def byCopy(numbers: rdd.RDD[Int]): Array[Int] = {
      val copy = step
      numbers.map(_ + copy).collect()
    }
  }

  private class Portable(@transient private val sc: SparkContext, step: Int) extends Serializable {
    private val numbers = sc.parallelize(1 to 2)
    def byField(): Array[Int] = numbers.map(_ + step).collect()
  }

  private class Union extends AccumulatorV2[String, Set[String]] {
    var value: Set[String] = Set.empty
    override def isZero: Boolean = value.isEmpty
    override def copy(): Union = { val copy = new Union; copy.value = value; copy }
    override def reset(): Unit = value = Set.empty
    override def add(word: String): Unit = value += word
    override def merge(other: AccumulatorV2[String, Set[String]]): Unit = value ++= other.value
  }

  private class Chatty extends Logging with Serializable {
    def talk(): String = {
      var made = List.empty[String]
      val key: LogKey = () => "count"
      val structured = log"${MDC(key, 3)} rows" + log" in all"
      logTrace { made ::= "trace"; "trace" }
      logDebug(structured)
      logInfo("info", new Exception("expected"))
      logError { made ::= "error"; "An error that this case logs on purpose" }
      all(logName, log.getName, isTraceEnabled(), made, structured.message)
    }
  }

  private object Chatty extends Chatty
}
