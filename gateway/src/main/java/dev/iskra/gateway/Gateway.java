package dev.iskra.gateway;

import dev.iskra.support.IskraService;
import org.springframework.boot.autoconfigure.SpringBootApplication;

/** The platform's only public door. It holds nothing of its own, so any replica can serve any driver. */
@SpringBootApplication(proxyBeanMethods = false)
public class Gateway {
    public static void main(String[] arguments) {
        IskraService.run(Gateway.class, arguments);
    }
}
