package dev.iskra.executorservice;

import dev.iskra.engine.cache.CacheKey;
import dev.iskra.engine.task.TaskPool;
import dev.iskra.protocol.Routes;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

/** See {@link Routes#CACHE}. */
@RestController
final class CacheController {
    private final TaskPool pool;

    CacheController(Membership membership) {
        pool = membership.pool();
    }

    @GetMapping(Routes.CACHE + "/{application}/{rdd}/{partition}")
    void send(
            @PathVariable String application,
            @PathVariable int rdd,
            @PathVariable int partition,
            HttpServletResponse response)
            throws IOException {
        if (!pool.sendCached(new CacheKey(application, rdd, partition), response.getOutputStream())) {
            response.setStatus(HttpServletResponse.SC_NOT_FOUND);
        }
    }
}
