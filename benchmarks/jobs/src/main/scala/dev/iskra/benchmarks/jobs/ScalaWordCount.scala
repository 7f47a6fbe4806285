package dev.iskra.benchmarks.jobs

/** The twin of [[WordCount]]. */
object ScalaWordCount {
  def main(args: Array[String]): Unit = Rounds.run("word count in Scala", args, (context, inputs) => {
    val counts = context.sc.textFile(inputs.get(0)).flatMap(_.split(" ", -1)).map((_, 1)).reduceByKey(_ + _)
    Digest.ofAnyOrder[(String, Int)](counts.toJavaRDD(), word => Digest.mix(word._1.hashCode, word._2))
  })
}
