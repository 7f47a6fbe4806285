package dev.iskra.tests.jobs

import dev.iskra.tests.jobs.Shown._
import org.apache.spark._
import org.apache.spark.api.java.JavaSparkContext
import org.apache.spark.internal.{LogKey, Logging, MessageWithContext}
import org.apache.spark.scheduler.SchedulingMode
import org.apache.spark.scheduler.TaskLocality.{ANY, NODE_LOCAL, NO_PREF, PROCESS_LOCAL, RACK_LOCAL, isAllowed}
import org.apache.spark.sql.SparkSession
import org.apache.spark.util.AccumulatorV2

import java.nio.file.{Files, Path}
import java.util.jar.{JarOutputStream, Manifest}
import scala.collection.mutable
import scala.concurrent.Await
import scala.concurrent.duration._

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

  def sessionSettings(): String = {
    val spark = SparkSession.builder().appName("settings").config("spark.test.built", 1L).getOrCreate()
    val conf = spark.conf
    // Only Java may call it.
    def contains(key: String) = conf.getClass.getMethod("contains", classOf[String]).invoke(conf, key)
    try {
      conf.set("own.text", "a")
      conf.set("own.flag", true)
      conf.set("own.number", 2L)
      conf.unset("own.flag")
      SparkSession.builder().config("own.later", "b").getOrCreate()
      all(
        conf.get("spark.test.built"), conf.get("spark.test.given"), conf.get("spark.app.name"), conf.get("own.flag", "none"),
        conf.getOption("own.text"), conf.getOption("own.flag"), contains("own.number"), contains("own.flag"),
        conf.getAll.filter(_._1.startsWith("own.")).toList.sorted, spark.sparkContext.getConf.contains("own.text"),
        scala.util.Try(conf.get("own.flag")).failed.get.isInstanceOf[NoSuchElementException], thrown(conf.set("own.text", null)))
    } finally spark.stop()
  }

  def aContextOfItsOwn(): String = {
    val folder = Files.createTempDirectory("added")
    val (file, jar) = (Files.writeString(folder.resolve("a.txt"), "a"), folder.resolve("a.jar"))
    new JarOutputStream(Files.newOutputStream(jar), new Manifest).close()
    val before = System.currentTimeMillis()
    val sc = new SparkContext("local[2]", "own", new SparkConf(false).set("spark.ui.enabled", "false").setExecutorEnv("A", "b"))
    val seen = try {
      sc.setLogLevel("WARN")
      sc.addFile(folder.toString, true)
      sc.addJar(jar.toString)
      all(
        sc.master, sc.deployMode, sc.isLocal, sc.isStopped, sc.applicationId.startsWith("local-"), sc.applicationAttemptId, sc.uiWebUrl,
        sc.sparkUser.nonEmpty, sc.startTime >= before, sc.listFiles().map(_.contains(folder.getFileName.toString)), sc.listJars().map(_.endsWith("a.jar")),
        sc.listArchives(), sc.jars, sc.files, sc.getConf.getExecutorEnv, thrown(sc.setLogLevel("LOUD")),
        sc.parallelize(Seq(folder.getFileName.toString)).map(name => Files.readString(Path.of(SparkFiles.get(name), "a.txt"))).first())
    } finally {
      sc.stop(0)
      Seq(file, jar, folder).foreach(Files.delete)
    }
    all(seen, sc.isStopped)
  }

  def everyWayToCancel(sc: SparkContext): String = {
    val ways = Seq[(String, SparkJobInfo) => Unit](
      (_, _) => sc.cancelAllJobs(), (_, job) => sc.cancelJob(job.jobId()), (_, job) => sc.cancelJob(job.jobId(), "on purpose"),
      (_, job) => sc.cancelStage(job.stageIds().head), (_, job) => sc.cancelStage(job.stageIds().head, "on purpose"),
      (label, _) => sc.cancelJobGroup(label), (label, _) => sc.cancelJobGroup(label, "on purpose"),
      (label, _) => sc.cancelJobGroupAndFutureJobs(label), (label, _) => sc.cancelJobGroupAndFutureJobs(label, "on purpose"),
      (label, _) => sc.cancelJobsWithTag(label), (label, _) => sc.cancelJobsWithTag(label, "on purpose"))
    ways.zipWithIndex.map { case (cancel, index) =>
      val label = s"scala-way-$index"
      sc.setJobGroup(label, "to be cancelled")
      sc.addJobTag(label)
      val count = try sc.parallelize(1 to 1, 1).map(_ => while (!TaskContext.get().isInterrupted()) Thread.sleep(10)).countAsync()
      finally {
        sc.clearJobGroup()
        sc.clearJobTags()
      }
      def running = count.jobIds.flatMap(sc.statusTracker.getJobInfo).find(_.stageIds().exists(sc.statusTracker.getStageInfo(_).exists(_.numActiveTasks() > 0)))
      while (running.isEmpty && !count.isCompleted) Thread.sleep(10)
      cancel(label, running.get)
      val failure = Await.ready(count, 1.minute).value.get.failed.get
      (failure.getClass.getSimpleName, failure.getMessage.contains("on purpose"))
    }.mkString
  }

  def jobProperties(sc: SparkContext): String = {
    def seen = Seq("spark.job.description", "spark.job.interruptOnCancel", "callSite.short").map(sc.getLocalProperty)
    sc.setJobDescription("described")
    sc.setInterruptOnCancel(true)
    sc.setCallSite("here")
    val set = seen
    sc.clearCallSite()
    sc.clearJobGroup()
    all(set, seen)
  }

  def accumulators(sc: SparkContext): String = {
    val (sum, plain, named, own) = (sc.doubleAccumulator, sc.collectionAccumulator[Int], sc.collectionAccumulator[Int]("named"), new Union)
    sc.register(own)
    sc.parallelize(1 to 2, 1).foreach { n => sum.add(n / 2.0); plain.add(n); named.add(-n); own.add("n" + n) }
    all(sum.value, plain.value, plain.name, named.value, named.name, own.value, own.name)
  }

  def resources(): String = {
    import org.apache.spark.resource.ResourceProfile._
    val request = new resource.ExecutorResourceRequest("gpu", 1)
    all(
      CPUS, CORES, MEMORY, OFFHEAP_MEM, OVERHEAD_MEM, PYSPARK_MEM, allSupportedExecutorResources, DEFAULT_RESOURCE_PROFILE_ID,
      UNKNOWN_RESOURCE_PROFILE_ID, request.discoveryScript, request.vendor)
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
      sc.getSchedulingMode == SchedulingMode.FIFO, sc.getSchedulingMode, sc.archives, SchedulingMode.FAIR, SchedulingMode.NONE,
      JavaSparkContext.jarOfObject(this).sameElements(JavaSparkContext.jarOfClass(getClass)),
      Seq(PROCESS_LOCAL, NODE_LOCAL, NO_PREF, RACK_LOCAL, ANY).map(level => (level, isAllowed(NO_PREF, level))))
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
      seen, sc.getJobTags(), sc.version, sc.defaultMinPartitions, sc.resources.size, sc.files, sc.jars.map(_.nonEmpty),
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

  def everyLevelOfLogging(): String = new Thorough().talk()

  /** Spark and Iskra log at other levels by default, so it tells whether just the enabled messages were made. */
  private class Thorough extends Logging {
    def talk(): String = {
      val made = mutable.Map.empty[String, Int].withDefaultValue(0)
      def text(level: String) = { made(level) += 1; s"A message that this case logs on purpose, at $level" }
      def entry(level: String) = MessageWithContext(text(level), new java.util.HashMap)
      val cause = new Exception("expected", null, false, false) {}
      initializeLogIfNecessary(false)
      initializeLogIfNecessary(isInterpreter = false, silent = true)
      logTrace(text("trace")); logTrace(text("trace"), cause); logTrace(entry("trace")); logTrace(entry("trace"), cause)
      logDebug(text("debug")); logDebug(text("debug"), cause); logDebug(entry("debug")); logDebug(entry("debug"), cause)
      logInfo(text("info")); logInfo(text("info"), cause); logInfo(entry("info")); logInfo(entry("info"), cause)
      logWarning(text("warn")); logWarning(text("warn"), cause); logWarning(entry("warn")); logWarning(entry("warn"), cause)
      logError(text("error")); logError(text("error"), cause); logError(entry("error")); logError(entry("error"), cause)
      withLogContext(java.util.Map.of("key", "value"))(logBasedOnLevel(org.slf4j.event.Level.ERROR)(entry("by level")))
      val enabled = Seq("trace" -> log.isTraceEnabled, "debug" -> log.isDebugEnabled, "info" -> log.isInfoEnabled, "warn" -> log.isWarnEnabled, "error" -> true)
      all(enabled.map { case (level, on) => made(level) == (if (on) 4 else 0) }, made("by level"), MessageWithContext.unapply(entry("none")))
    }
  }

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
