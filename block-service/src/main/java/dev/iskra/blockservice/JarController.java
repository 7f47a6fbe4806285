package dev.iskra.blockservice;

import dev.iskra.engine.task.JarHash;
import dev.iskra.protocol.ApplicationSpec;
import dev.iskra.protocol.Routes;
import dev.iskra.support.DurableStore;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

/** See {@link Routes#JARS}. */
@RestController
@RequestMapping(Routes.JARS + "/{hash:" + ApplicationSpec.JAR_PATTERN + "}")
final class JarController {
    private final DurableStore durable;

    JarController(DurableStore durable) {
        this.durable = durable;
    }

    @RequestMapping(method = RequestMethod.HEAD)
    void require(@PathVariable String hash) throws IOException {
        if (!durable.has(nameOf(hash))) {
            throw new ResponseStatusException(HttpStatus.NOT_FOUND, "There is no such jar.");
        }
    }

    @GetMapping
    void download(@PathVariable String hash, OutputStream response) throws IOException {
        require(hash);
        try (InputStream content = durable.open(nameOf(hash))) {
            content.transferTo(response);
        }
    }

    @PutMapping
    void upload(@PathVariable String hash, InputStream body) throws IOException {
        durable.put(nameOf(hash), target -> {
            if (!JarHash.copy(body, target).equals(hash)) {
                throw new ResponseStatusException(HttpStatus.BAD_REQUEST, "The jar does not match its hash.");
            }
        });
    }

    static String nameOf(String hash) {
        return "jars/" + hash;
    }
}
