package dev.iskra.tests.jobs

import java.lang.reflect.Executable
import scala.jdk.CollectionConverters._
import scala.reflect.runtime.universe._

/** What Scala code may call. The JVM cannot tell, since it shows Spark's package-private members as public. */
object ScalaMembers {
  private val mirror = runtimeMirror(getClass.getClassLoader)

  /** A job reaches these through Product or Object, and its compiler turns `apply` into `new`. */
  private val ofCaseClasses = Set("apply", "productPrefix", "productArity", "productElement", "productIterator", "canEqual", "hashCode", "toString")

  /** Whether a companion is public, and neither it nor its class is marked as for developers or experimental. */
  def isOffered(companion: Class[_]): Boolean = {
    val module = mirror.moduleSymbol(companion)
    module.isPublic && isStable(module) && (module.companion == NoSymbol || module.companion.isPublic && isStable(module.companion))
  }

  /**
   * The public methods that a class declares, without those that Spark marks as for developers or experimental. Those of
   * Logging are protected, and SparkSession's companion inherits some.
   */
  def of(owner: Class[_]): java.util.List[Executable] = {
    val symbol = mirror.classSymbol(owner)
    val declaring = symbol +: symbol.baseClasses.filter(_.name.toString == "SparkSessionCompanion")
    val methods = declaring.flatMap(_.asClass.toType.decls).filter(_.isMethod).map(_.asMethod)
    val stable = methods.filter(method => (method.isPublic || method.isProtected && owner.getSimpleName == "Logging") && isStable(method))
    val names = stable.map(nameOf).toSet + "$lessinit$greater"
    stable
      .filter(method => names(nameOf(method).split("\\$default\\$")(0)) && nameOf(method) != "$init$")
      .filterNot(method => method.isConstructor && (method.owner.isModuleClass || method.owner.isAbstract))
      .filterNot(method => method.isSynthetic && ofCaseClasses(nameOf(method)))
      .filter(method => !symbol.isModuleClass || symbol.module.isPublic || nameOf(method).startsWith("$lessinit"))
      .flatMap(compiled(owner, _))
      .distinct
      .asJava
  }

  private def isStable(symbol: Symbol): Boolean = {
    symbol.info // Annotations are read with the rest of the symbol.
    !symbol.annotations.exists(_.toString.matches(".*(DeveloperApi|Experimental|Private).*"))
  }

  /** By the parameters' names, since Scala's reflection cannot load Hadoop's types. */
  private def compiled(owner: Class[_], method: MethodSymbol): Seq[Executable] = {
    val named: Seq[Executable] =
      if (method.isConstructor) owner.getConstructors.toSeq else owner.getMethods.toSeq.filter(found => found.getName == nameOf(method) && !found.isBridge)
    val found = named.filter(_.getParameters.map(_.getName).toList == method.paramLists.flatten.map(nameOf))
    require(found.nonEmpty, s"$owner has no ${nameOf(method)} for the JVM")
    found
  }

  private def nameOf(symbol: Symbol): String = symbol.name.encodedName.toString
}
