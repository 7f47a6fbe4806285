/** See {@link Routes#CACHE}. */
@RestController
final class CacheController {
  private final TaskPool pool;

  CacheController(Membership membership) { pool = membership.pool(); }

  @GetMapping(Routes.CACHE + "/{application}/{rdd}/{partition}")
  void send(@PathVariable String application, @PathVariable int rdd, @PathVariable int partition, HttpServletResponse response) throws IOException {
    if (!pool.sendCached(new CacheKey(application, rdd, partition), response.getOutputStream())) { response.setStatus(HttpServletResponse.SC_NOT_FOUND); }
  }
}
