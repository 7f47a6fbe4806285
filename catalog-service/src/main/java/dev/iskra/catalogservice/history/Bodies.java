package dev.iskra.catalogservice.history;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonInclude;
import dev.iskra.support.MetricsJson;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.json.JsonMapper;

/** The JSON in the tables' {@code body} columns: a record's fields. Those that it lacks or no longer has are passed over. */
final class Bodies {
    private static final JsonMapper JSON = JsonMapper.builder()
            .addModule(MetricsJson.module())
            .enable(MapperFeature.ALLOW_FINAL_FIELDS_AS_MUTATORS)
            .changeDefaultVisibility(visible -> visible.withFieldVisibility(JsonAutoDetect.Visibility.ANY)
                    .withIsGetterVisibility(JsonAutoDetect.Visibility.NONE))
            .changeDefaultPropertyInclusion(included -> included.withValueInclusion(JsonInclude.Include.NON_NULL))
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .build();

    private Bodies() {}

    static String write(Object record) {
        return JSON.writeValueAsString(record);
    }

    static <R> List<R> query(JdbcTemplate database, Class<R> type, String sql, Object... parameters) {
        return database.query(sql, (row, unused) -> JSON.readValue(row.getString("body"), type), parameters);
    }

    /** For a part of a record that is read only when it is wanted. */
    static byte[] pack(Object part) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        JSON.writeValue(new DeflaterOutputStream(packed), part);
        return packed.toByteArray();
    }

    static <P> P unpack(byte[] packed, Class<P> type) {
        return JSON.readValue(new InflaterInputStream(new ByteArrayInputStream(packed)), type);
    }
}
