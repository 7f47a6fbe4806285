package dev.iskra.schedulerservice;

import dev.iskra.support.IskraService;
import dev.iskra.support.Topics;
import java.util.Properties;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.kafka.core.ConsumerFactory;
import org.springframework.kafka.listener.ContainerProperties;
import org.springframework.kafka.listener.KafkaMessageListenerContainer;

/** Hosts the scheduler on Kafka. The inbox has one partition, so its consumer group makes one replica the leader. */
@SpringBootApplication(proxyBeanMethods = false)
public class SchedulerService {
    public static void main(String[] arguments) {
        IskraService.run(SchedulerService.class, arguments);
    }

    @Bean
    KafkaMessageListenerContainer<String, byte[]> inboxListener(
            ConsumerFactory<String, byte[]> consumers, Leader leader, Topics topics) {
        ContainerProperties properties = new ContainerProperties(topics.inbox());
        properties.setGroupId(topics.prefix() + "-scheduler");
        // The snapshot says where to resume, so no offset is ever committed.
        properties.setAckMode(ContainerProperties.AckMode.MANUAL);
        properties.setAssignmentCommitOption(ContainerProperties.AssignmentCommitOption.NEVER);
        properties.setMessageListener(leader);
        properties.setConsumerRebalanceListener(leader);
        Properties consumer = properties.getKafkaConsumerProperties();
        // The shortest session that a broker allows by default: it is how long a dead leader keeps its place.
        consumer.setProperty(ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG, "6000");
        consumer.setProperty(ConsumerConfig.HEARTBEAT_INTERVAL_MS_CONFIG, "1000");
        return new KafkaMessageListenerContainer<>(consumers, properties);
    }
}
