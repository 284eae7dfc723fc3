package dev.turnfmt.engine.config;

import com.fasterxml.jackson.annotation.Nulls;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.KeyDeserializer;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.ser.std.ToStringSerializer;

/**
 * Stores records as JSON, with absolute paths as plain text. Every component must be there, and
 * none null.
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

  public static byte[] writeMap(Map<?, ?> entries) {
    return MAPPER.writeValueAsBytes(entries);
  }

  public static <T extends Record> T read(byte[] json, Class<T> type) throws IOException {
    return read(json, MAPPER.constructType(type), type);
  }

  public static <K, V> Map<K, V> readMap(byte[] json, Class<K> keys, Class<V> values)
      throws IOException {
    Map<K, V> entries = new HashMap<>();
    JavaType type = MAPPER.getTypeFactory().constructMapType(Map.class, keys, values);
    Map<?, ?> found = read(json, type, Map.class);
    found.forEach((key, value) -> entries.put(keys.cast(key), values.cast(value)));
    return entries;
  }

  private static <T> T read(byte[] json, JavaType type, Class<T> raw) throws IOException {
    try {
      Object value = MAPPER.readValue(json, type);
      return Optional.ofNullable(value).map(raw::cast).orElseThrow(EOFException::new);
    } catch (JacksonException e) {
      throw new IOException(e.getOriginalMessage(), e);
    } catch (InvalidPathException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  private static Path absolute(String text) {
    Path path = Path.of(text);
    if (!path.isAbsolute()) {
      throw new InvalidPathException(text, "a stored path must be absolute");
    }
    return path;
  }

  private static final class PathValue extends ValueDeserializer<Path> {
    @Override
    public Path deserialize(JsonParser parser, DeserializationContext context) {
      return absolute(context.readValue(parser, String.class));
    }
  }

  private static final class PathKey extends KeyDeserializer {
    @Override
    public Path deserializeKey(String key, DeserializationContext context) {
      return absolute(key);
    }
  }
}
