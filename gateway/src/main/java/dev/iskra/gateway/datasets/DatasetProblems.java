package dev.iskra.gateway.datasets;

import dev.iskra.protocol.IskraException;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ProblemDetail;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;

/** Words the store's failures as HTTP problems. */
@RestControllerAdvice(basePackageClasses = DatasetProblems.class)
final class DatasetProblems {
    @ExceptionHandler({IskraException.class, IOException.class})
    ProblemDetail explain(Exception failure, HttpServletResponse response) throws Exception {
        if (response.isCommitted()) {
            throw failure; // The server then breaks the connection.
        }
        response.resetBuffer();
        response.setContentType(null);
        response.setContentLengthLong(-1);
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, null);
        if (!(failure instanceof IskraException refusal)) {
            return ProblemDetail.forStatusAndDetail(
                    HttpStatus.SERVICE_UNAVAILABLE, "The durable store failed: " + failure);
        }
        HttpStatus status =
                switch (refusal.code()) {
                    case INVALID_DATASET_ADDRESS -> HttpStatus.BAD_REQUEST;
                    case UNKNOWN_DATASET -> HttpStatus.NOT_FOUND;
                    default -> HttpStatus.INTERNAL_SERVER_ERROR;
                };
        return ProblemDetail.forStatusAndDetail(
                status, String.valueOf(refusal.getMessage()).replace("[" + refusal.code() + "] ", ""));
    }
}
