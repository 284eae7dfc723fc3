package dev.turnfmt.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.Linter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;

/** Packs tools of the tests as a plugin. */
final class PluginJar {
  private PluginJar() {}

  static byte[] of(String id, String version, String manifestLine, Class<?>... tools)
      throws IOException {
    String descriptor =
        "Manifest-Version: 1.0\nPlugin-Id: %s\nPlugin-Version: %s\n%s\n"
            .formatted(id, version, manifestLine);
    Manifest manifest = new Manifest(new ByteArrayInputStream(descriptor.getBytes(UTF_8)));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (JarOutputStream jar = new JarOutputStream(bytes, manifest)) {
      for (Class<?> tool : tools) {
        String classFile = tool.getName().replace('.', '/') + ".class";
        jar.putNextEntry(new JarEntry(classFile));
        try (InputStream compiled = tool.getResourceAsStream("/" + classFile)) {
          compiled.transferTo(jar);
        }
      }
      for (Class<?> service : List.of(Formatter.class, Linter.class)) {
        Stream<Class<?>> providers = Stream.of(tools).filter(service::isAssignableFrom);
        jar.putNextEntry(new JarEntry("META-INF/services/" + service.getName()));
        jar.write(providers.map(Class::getName).collect(joining("\n")).getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }
}
