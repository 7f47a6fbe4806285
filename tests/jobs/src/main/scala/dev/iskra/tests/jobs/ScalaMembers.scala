package dev.iskra.tests.jobs

import java.lang.reflect.Executable
import scala.jdk.CollectionConverters._
import scala.reflect.runtime.universe._

/** What Scala code may call. The JVM cannot tell, since it shows Spark's package-private members as public. */
object ScalaMembers {
  private val mirror = runtimeMirror(getClass.getClassLoader)

  /** The public members that a class declares, without those that Spark marks as for developers or experimental. */
  def of(owner: Class[_]): java.util.List[Executable] = {
    val methods = mirror.classSymbol(owner).toType.decls.toList.filter(_.isMethod).map(_.asMethod)
    val stable = methods.filter(method => method.isPublic && !method.annotations.exists(_.toString.matches(".*(DeveloperApi|Experimental).*")))
    val names = stable.map(nameOf).toSet + "$lessinit$greater"
    stable
      .filter(method => names(nameOf(method).split("\\$default\\$")(0)) && nameOf(method) != "$init$")
      .filterNot(method => method.isConstructor && (method.owner.isModuleClass || method.owner.isAbstract))
      .map { method =>
        val parameters = method.typeSignature.erasure.paramLists.flatten.map(parameter => mirror.runtimeClass(parameter.typeSignature))
        if (method.isConstructor) owner.getConstructor(parameters: _*) else owner.getMethod(nameOf(method), parameters: _*): Executable
      }.asJava
  }

  private def nameOf(method: MethodSymbol): String = method.name.encodedName.toString
}
