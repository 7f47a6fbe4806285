package dev.iskra.tests.jobs

import dev.iskra.tests.jobs.Shown._
import org.apache.hadoop.io.compress.{DefaultCodec, GzipCodec}
import org.apache.hadoop.io.{IntWritable, LongWritable, Text}
import org.apache.hadoop.mapred.{FileInputFormat, FileOutputFormat, FileSplit, JobConf, SequenceFileInputFormat, TextInputFormat, TextOutputFormat}
import org.apache.hadoop.mapreduce.lib.{input, output}
import org.apache.hadoop.mapreduce.Job
import org.apache.spark.rdd.{HadoopRDD, NewHadoopRDD, SequenceFileRDDFunctions}
import org.apache.spark.{SparkContext, SparkFiles}

import java.nio.file.{Files, Path}

/** Reading and saving, as Scala calls them. */
object ScalaFiles {
  def plainFiles(sc: SparkContext, folder: Path): String = {
    val (text, packed, objects) = (s"$folder/text", s"$folder/packed", s"$folder/objects")
    val words = sc.parallelize(Seq("ab", "cd", "ef"), 1)
    words.saveAsTextFile(text)
    words.saveAsTextFile(packed, classOf[GzipCodec])
    words.map(_.length).saveAsObjectFile(objects)
    words.groupBy(_.length).saveAsObjectFile(objects + "2")
    sc.addFile(Files.writeString(folder.resolve("from-scala.txt"), "added").toString)
    all(
      sc.textFile(text).glom().collect(), sc.textFile(packed, 1).collect(), sc.wholeTextFiles(text).values.collect(),
      sc.binaryFiles(text).values.map(_.toArray().length).collect(), sc.binaryRecords(text, 3).collect(),
      sc.objectFile[Int](objects).collect(), sc.objectFile[(Int, Iterable[String])](objects + "2").mapValues(_.toList).collect(),
      words.map(_ => Files.readString(Path.of(SparkFiles.get("from-scala.txt"))) + SparkFiles.getRootDirectory().isEmpty).first())
  }

  def sequenceFiles(sc: SparkContext, folder: Path): String = {
    val numbers = sc.parallelize(1 to 3, 1)
    numbers.map(n => (n.toString, n)).saveAsSequenceFile(s"$folder/a")
    numbers.map(n => (n.toLong, n / 2.0)).saveAsSequenceFile(s"$folder/b", Some(classOf[DefaultCodec]))
    numbers.map(n => (n > 1, n / 2f)).saveAsSequenceFile(s"$folder/c")
    numbers.map(n => (new IntWritable(n), Array.fill(4 - n)(n.toByte))).saveAsSequenceFile(s"$folder/d")
    all(
      sc.sequenceFile[String, Int](s"$folder/a").collect(), sc.sequenceFile[Long, Double](s"$folder/b", 1).collect(),
      sc.sequenceFile[Boolean, Float](s"$folder/c").collect(), sc.sequenceFile[Int, Array[Byte]](s"$folder/d").collect(),
      inOrder(sc.sequenceFile[Text, Int](s"$folder/a")), inOrder(sc.sequenceFile(s"$folder/a", classOf[Text], classOf[IntWritable])),
      inOrder(sc.sequenceFile(s"$folder/a", classOf[Text], classOf[IntWritable], 1)),
      inOrder(sc.hadoopFile[Text, IntWritable, SequenceFileInputFormat[Text, IntWritable]](s"$folder/a")),
      thrown(sc.sequenceFile[Int, Int](s"$folder/a").collect()))
  }

  def convertersByName(sc: SparkContext, folder: Path): String = {
    import org.apache.spark.WritableConverter._
    val numbers = sc.parallelize(1 to 2, 1)
    new SequenceFileRDDFunctions(numbers.map(n => (n.toString, n)), classOf[Text], classOf[IntWritable])(new Text(_), implicitly, new IntWritable(_), implicitly)
      .saveAsSequenceFile(s"$folder/a")
    numbers.map(n => (n.toLong, n / 2.0)).saveAsSequenceFile(s"$folder/b")
    numbers.map(n => (n > 1, n / 2f)).saveAsSequenceFile(s"$folder/c")
    numbers.map(n => (n.toString, Array(n.toByte))).saveAsSequenceFile(s"$folder/d")
    all(
      sc.sequenceFile[String, Int](s"$folder/a", 1)(implicitly, implicitly, () => stringWritableConverter(), () => intWritableConverter()).collect(),
      sc.sequenceFile[Long, Double](s"$folder/b", 1)(implicitly, implicitly, () => longWritableConverter(), () => doubleWritableConverter()).collect(),
      sc.sequenceFile[Boolean, Float](s"$folder/c", 1)(implicitly, implicitly, () => booleanWritableConverter(), () => floatWritableConverter()).collect(),
      inOrder(sc.sequenceFile[Text, Array[Byte]](s"$folder/d", 1)(implicitly, implicitly, () => writableWritableConverter[Text](), () => bytesWritableConverter())))
  }

  def oldFormats(sc: SparkContext, folder: Path): String = {
    val pairs = sc.parallelize(Seq("a" -> "1", "b" -> "2"), 1)
    val format = classOf[TextOutputFormat[String, String]]
    pairs.saveAsHadoopFile[TextOutputFormat[String, String]](s"$folder/1")
    pairs.saveAsHadoopFile[TextOutputFormat[String, String]](s"$folder/2", classOf[GzipCodec])
    pairs.saveAsHadoopFile(s"$folder/3", classOf[Text], classOf[Text], format)
    pairs.saveAsHadoopFile(s"$folder/4", classOf[Text], classOf[Text], format, classOf[GzipCodec])
    pairs.saveAsHadoopFile(s"$folder/5", classOf[Text], classOf[Text], format, new JobConf, Some(classOf[GzipCodec]))
    val conf = new JobConf(sc.hadoopConfiguration)
    conf.setOutputFormat(format)
    FileOutputFormat.setOutputPath(conf, new org.apache.hadoop.fs.Path(s"$folder/6"))
    pairs.saveAsHadoopDataset(conf)
    FileInputFormat.setInputPaths(conf, s"$folder/6")
    val lines = sc.hadoopFile(s"$folder/[1-5]", classOf[TextInputFormat], classOf[LongWritable], classOf[Text])
    all(
      lines.asInstanceOf[HadoopRDD[LongWritable, Text]]
        .mapPartitionsWithInputSplit((split, records) => records.map(split.asInstanceOf[FileSplit].getPath.getName + _._2)).collect().sorted,
      inOrder(sc.hadoopFile[LongWritable, Text, TextInputFormat](s"$folder/1", 1)),
      inOrder(sc.hadoopRDD(conf, classOf[TextInputFormat], classOf[LongWritable], classOf[Text])))
  }

  def newFormats(sc: SparkContext, folder: Path): String = {
    val pairs = sc.parallelize(Seq("a" -> "1", "b" -> "2"), 1)
    val format = classOf[output.TextOutputFormat[String, String]]
    pairs.saveAsNewAPIHadoopFile[output.TextOutputFormat[String, String]](s"$folder/1")
    pairs.saveAsNewAPIHadoopFile(s"$folder/2", classOf[Text], classOf[Text], format)
    val job = Job.getInstance(sc.hadoopConfiguration)
    job.setOutputFormatClass(format)
    output.FileOutputFormat.setOutputPath(job, new org.apache.hadoop.fs.Path(s"$folder/3"))
    pairs.saveAsNewAPIHadoopDataset(job.getConfiguration)
    val (reader, keys, values) = (classOf[input.TextInputFormat], classOf[LongWritable], classOf[Text])
    sc.hadoopConfiguration.set(input.FileInputFormat.INPUT_DIR, s"$folder/3")
    try all(
      inOrder(sc.newAPIHadoopFile[LongWritable, Text, input.TextInputFormat](s"$folder/1")),
      sc.newAPIHadoopFile(s"$folder/2", reader, keys, values).asInstanceOf[NewHadoopRDD[LongWritable, Text]]
        .mapPartitionsWithInputSplit((split, records) => Iterator(split.getLength -> records.size)).collect(),
      inOrder(sc.newAPIHadoopRDD(fClass = reader, kClass = keys, vClass = values)))
    finally sc.hadoopConfiguration.unset(input.FileInputFormat.INPUT_DIR)
  }
}
