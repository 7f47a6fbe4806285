package dev.iskra.gateway.batches;

import org.springframework.core.Ordered;
import org.springframework.http.ProblemDetail;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.multipart.MaxUploadSizeExceededException;
import org.springframework.web.multipart.MultipartException;

/** Words the failures of a form, which come before any controller is chosen. */
@RestControllerAdvice
@org.springframework.core.annotation.Order(Ordered.HIGHEST_PRECEDENCE)
final class UploadRefusals {
    private final Uploads uploads;

    UploadRefusals(Uploads uploads) {
        this.uploads = uploads;
    }

    @ExceptionHandler
    ProblemDetail refuse(MultipartException failure) {
        return (failure instanceof MaxUploadSizeExceededException
                        ? uploads.tooLarge()
                        : Refusals.invalid("The form cannot be read: "
                                + failure.getMostSpecificCause().getMessage()))
                .getBody();
    }
}
