package dev.iskra.gateway.drivers;

import dev.iskra.engine.blocks.Http;
import dev.iskra.protocol.ApplicationSpec;
import dev.iskra.protocol.BlockRef;
import dev.iskra.protocol.BlockServer;
import dev.iskra.protocol.Routes;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

/** Streams blocks and jars between drivers and the block servers, which drivers cannot reach. */
@RestController
final class BlockProxy {
    private static final String APPLICATION = "/{application:" + ApplicationSpec.ID_PATTERN + "}";

    private final Platform platform;
    private final Http http;

    BlockProxy(Platform platform) {
        this.platform = platform;
        http = platform.blockClient();
    }

    @PutMapping(Routes.BLOCKS + "/" + BlockRef.ANY_SERVER + APPLICATION + "/{group}/{attempt}")
    void addBlobPart(
            @PathVariable String application,
            @PathVariable int group,
            @PathVariable long attempt,
            @RequestParam int part,
            HttpServletRequest request,
            OutputStream response)
            throws IOException {
        BlockServer target = platform.blockServer(BlockRef.ANY_SERVER);
        forward(
                "PUT",
                blocksUrl(target, application) + "/" + group + "/" + attempt + "?part=" + part,
                streamed(request),
                response);
    }

    @PostMapping(Routes.BLOCKS + "/{server}" + APPLICATION)
    void fetch(
            @PathVariable String server,
            @PathVariable String application,
            @RequestParam int segment,
            @RequestParam int skip,
            @RequestBody byte[] body,
            OutputStream response)
            throws IOException {
        String url = blocksUrl(platform.blockServer(server), application) + "?segment=" + segment + "&skip=" + skip;
        forward("POST", url, Http.Body.of(body), response);
    }

    @RequestMapping(
            path = Routes.JARS + "/{hash:" + ApplicationSpec.JAR_PATTERN + "}",
            method = {RequestMethod.HEAD, RequestMethod.PUT})
    void jar(@PathVariable String hash, HttpServletRequest request, OutputStream response) throws IOException {
        String url = platform.blockServer(BlockRef.ANY_SERVER).url() + Routes.JARS + "/" + hash;
        forward(request.getMethod(), url, request.getMethod().equals("PUT") ? streamed(request) : null, response);
    }

    private void forward(String method, String url, Http.@Nullable Body body, OutputStream response)
            throws IOException {
        InputStream answer;
        try {
            answer = http.open(method, url, body);
        } catch (Http.Refused e) {
            throw new ResponseStatusException(HttpStatusCode.valueOf(e.status()), e.getMessage());
        } catch (IOException e) {
            throw new ResponseStatusException(HttpStatus.SERVICE_UNAVAILABLE, "The block server is away: " + e);
        }
        try (answer) {
            answer.transferTo(response);
        }
    }

    private static String blocksUrl(BlockServer server, String application) {
        return server.url() + Routes.BLOCKS + "/" + server.id() + "/" + application;
    }

    /** Can be sent once: a second try comes up short and fails, and the driver then repeats its request. */
    private static Http.Body streamed(HttpServletRequest request) {
        if (request.getContentLengthLong() < 0) {
            throw new ResponseStatusException(HttpStatus.LENGTH_REQUIRED);
        }
        return new Http.Body() {
            @Override
            public long length() {
                return request.getContentLengthLong();
            }

            @Override
            public void writeTo(OutputStream target) throws IOException {
                request.getInputStream().transferTo(target);
            }
        };
    }
}
