<?xml version="1.0" encoding="UTF-8"?>
<!-- For a job that logs through Log4j and brings no configuration: the same form and level as its slf4j log. -->
<Configuration shutdownHook="disable">
  <Appenders>
    <Console name="errors" target="SYSTEM_ERR">
      <PatternLayout pattern="[%t] %level %logger - %msg%n"/>
    </Console>
  </Appenders>
  <Loggers>
    <Root level="${sys:org.slf4j.simpleLogger.defaultLogLevel:-warn}">
      <AppenderRef ref="errors"/>
    </Root>
  </Loggers>
</Configuration>
