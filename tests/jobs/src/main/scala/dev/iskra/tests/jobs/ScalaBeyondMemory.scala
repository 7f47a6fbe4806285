package dev.iskra.tests.jobs

import dev.iskra.tests.jobs.Shown._
import org.apache.spark.SparkContext
import org.apache.spark.storage.StorageLevel

/** Scala's groups, in a heap that cannot hold them. */
object ScalaBeyondMemory {
  @Gives("(8000000,32000004000000) | 6")
  def oneGroupStaysOnDisk(sc: SparkContext): String = {
    val groups = sc.parallelize(1L to 8000000L, 3).keyBy(_ => "all").groupByKey(1).persist(StorageLevel.MEMORY_AND_DISK_SER)
    try all(groups.values.map(group => (group.size, group.sum)).first(), groups.values.map(_.asInstanceOf[Seq[Long]](5)).first())
    finally groups.unpersist()
  }
}
