package org.apache.spark.scheduler.cluster;

import dev.iskra.driver.events.UnderWay;
import dev.iskra.protocol.Event;
import scala.Option;

/** An executor, which all of a platform's applications share. */
public class ExecutorInfo {
    private final Event.ExecutorAdded added;

    public ExecutorInfo(Event.ExecutorAdded added) {
        this.added = added;
    }

    public String executorHost() {
        return UnderWay.Place.of(added.host()).host();
    }

    public int totalCores() {
        return added.slots();
    }

    public scala.collection.immutable.Map<String, String> logUrlMap() {
        return scala.collection.immutable.Map$.MODULE$.empty();
    }

    public scala.collection.immutable.Map<String, String> attributes() {
        return scala.collection.immutable.Map$.MODULE$.empty();
    }

    public int resourceProfileId() {
        return 0;
    }

    public Option<Object> registrationTime() {
        return Option.<Object>apply(added.time());
    }
}
