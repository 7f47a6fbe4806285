package dev.iskra.benchmarks.jobs

/** The twin of [[ClassKey]], keyed by a case class. */
object ScalaClassKey {
  case class Account(customer: Long, year: String)

  def main(args: Array[String]): Unit = Rounds.run("sum by a case class in Scala", args, (context, inputs) => {
    val sums = context.sc.textFile(inputs.get(0)).map { line =>
      val fields = line.split(",", -1)
      (Account(fields(1).toLong, fields(2).substring(0, 4)), fields(4).toLong)
    }.reduceByKey(_ + _)
    Digest.ofAnyOrder[(Account, Long)](sums.toJavaRDD(), sum => Digest.mix(Digest.mix(sum._1.customer, sum._1.year.hashCode), sum._2))
  })
}
