package dev.iskra.tests.jobs

import java.lang.reflect.Executable
import scala.jdk.CollectionConverters._
import scala.reflect.runtime.universe._

/** What Scala code may call. The JVM cannot tell, since it shows Spark's package-private members as public. */
object ScalaMembers {
  private val mirror = runtimeMirror(getClass.getClassLoader)

  /** The public methods that a class declares, without those that Spark marks as for developers or experimental. */
  def of(owner: Class[_]): java.util.List[Executable] = {
    val methods = mirror.classSymbol(owner).toType.decls.toList.filter(_.isMethod).map(_.asMethod)
    val stable = methods.filter(method => method.isPublic && !method.annotations.exists(_.toString.matches(".*(DeveloperApi|Experimental).*")))
    val names = stable.map(nameOf).toSet + "$lessinit$greater"
    stable
      .filter(method => names(nameOf(method).split("\\$default\\$")(0)) && nameOf(method) != "$init$")
      .filterNot(method => method.isConstructor && (method.owner.isModuleClass || method.owner.isAbstract))
      .flatMap(compiled(owner, _))
      .asJava
  }

  /** By the parameters' names, since Scala's reflection cannot load Hadoop's types. */
  private def compiled(owner: Class[_], method: MethodSymbol): Seq[Executable] = {
    val named: Seq[Executable] =
      if (method.isConstructor) owner.getConstructors.toSeq else owner.getDeclaredMethods.toSeq.filter(_.getName == nameOf(method))
    val found = named.filter(_.getParameters.map(_.getName).toList == method.paramLists.flatten.map(nameOf))
    require(found.nonEmpty, s"$owner has no ${nameOf(method)} for the JVM")
    found
  }

  private def nameOf(symbol: Symbol): String = symbol.name.encodedName.toString
}
