package dev.iskra.tests.boot;

import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.CommandLineRunner;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;

/** Its context is a bean, and its tasks use its nested libraries. */
@SpringBootApplication
public class BootJob {
    public static void main(String[] args) {
        SpringApplication.run(BootJob.class, args).close();
    }

    @Bean
    JavaSparkContext context() {
        return new JavaSparkContext(new SparkConf());
    }

    @Bean
    CommandLineRunner job(JavaSparkContext context, @Value("${greeting}") String greeting) {
        return args -> {
            List<String> lines = context.parallelize(List.of(args), 2)
                    .map(name -> org.springframework.util.StringUtils.capitalize(greeting) + " " + name + " from "
                            + langVersion())
                    .collect();
            LoggerFactory.getLogger(BootJob.class).warn("{} and {}", lines, langVersion());
        };
    }

    private static String langVersion() {
        return StringUtils.class.getPackage().getImplementationVersion();
    }
}
