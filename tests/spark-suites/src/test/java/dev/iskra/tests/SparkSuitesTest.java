package dev.iskra.tests;

import org.apache.spark.api.java.OptionalSuite;
import org.apache.spark.resource.JavaResourceProfileSuite;
import org.junit.platform.suite.api.SelectClasses;
import org.junit.platform.suite.api.Suite;
import test.org.apache.spark.Java8RDDAPISuite;
import test.org.apache.spark.JavaAPISuite;
import test.org.apache.spark.JavaSparkContextSuite;

/** This module's classes in {@code org.apache.spark} stand in for the private helpers that only these suites call. */
@Suite
@SelectClasses({
    JavaAPISuite.class,
    Java8RDDAPISuite.class,
    JavaSparkContextSuite.class,
    OptionalSuite.class,
    JavaResourceProfileSuite.class
})
class SparkSuitesTest {}
