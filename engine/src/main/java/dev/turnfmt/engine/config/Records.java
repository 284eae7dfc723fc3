package dev.turnfmt.engine.config;

import com.fasterxml.jackson.annotation.Nulls;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.KeyDeserializer;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.ser.std.ToStringSerializer;

/**
 * Stores records as JSON, with paths as plain text. Every component must be there, and none null.
 */
public final class Records {
  private static final JsonMapper MAPPER =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
                  .build())
          .addModule(
              new SimpleModule()
                  .addSerializer(Path.class, ToStringSerializer.instance)
                  .addDeserializer(Path.class, new PathValue())
                  .addKeyDeserializer(Path.class, new PathKey()))
          .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
          .changeDefaultNullHandling(nulls -> nulls.withContentNulls(Nulls.FAIL))
          .build();

  private Records() {}

  public static byte[] write(Record value) {
    return MAPPER.writeValueAsBytes(value);
  }

  public static <T extends Record> T read(byte[] json, Class<T> type) throws IOException {
    try {
      return Optional.ofNullable(MAPPER.readValue(json, type)).orElseThrow(EOFException::new);
    } catch (JacksonException e) {
      throw new IOException(e.getOriginalMessage(), e);
    }
  }

  private static final class PathValue extends ValueDeserializer<Path> {
    @Override
    public Path deserialize(JsonParser parser, DeserializationContext context) {
      return Path.of(context.readValue(parser, String.class));
    }
  }

  private static final class PathKey extends KeyDeserializer {
    @Override
    public Path deserializeKey(String key, DeserializationContext context) {
      return Path.of(key);
    }
  }
}
