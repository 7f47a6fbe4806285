/** Words the failures of a form, which come before any controller is chosen. */
@RestControllerAdvice
@org.springframework.core.annotation.Order(Ordered.HIGHEST_PRECEDENCE)
final class UploadRefusals {
    private final Uploads uploads;

    UploadRefusals(Uploads uploads) { this.uploads = uploads; }

    @ExceptionHandler
    ProblemDetail refuse(MultipartException failure) {
        return (failure instanceof MaxUploadSizeExceededException ? uploads.tooLarge()
                : Refusals.invalid("The form cannot be read: " + failure.getMostSpecificCause().getMessage())).getBody();
    }
}
