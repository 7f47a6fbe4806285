package dev.iskra.benchmarks.jobs

/** The twin of [[PageRank]]. */
object ScalaPageRank {
  def main(args: Array[String]): Unit = Rounds.run("PageRank in Scala", args, (context, inputs) => {
    val links = context.sc.textFile(inputs.get(0)).map { line =>
      val fields = line.split(" ", -1)
      (fields(0).toLong, fields(1).toLong)
    }.distinct().groupByKey().cache()
    var ranks = links.mapValues(_ => PageRank.ONE)
    for (_ <- 1 to PageRank.ITERATIONS) {
      val shares = links.join(ranks).values.flatMap { case (targets, rank) =>
        val share = rank / targets.size
        targets.map(target => (target, share))
      }
      ranks = shares.reduceByKey(_ + _).mapValues(sum => PageRank.damped(sum))
    }
    try Digest.ofAnyOrder[(Long, Long)](ranks.toJavaRDD(), page => Digest.mix(page._1, page._2))
    finally links.unpersist()
  })
}
