package dev.turnfmt.commands.jars;

import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** An element of one of Maven's files. Unlike a DOM, it may be shared between threads. */
public record Xml(String name, String text, List<Xml> children) {
  private static final int MAX_DEPTH = 100;
  private static final ParsedFiles<Xml> FILES = new ParsedFiles<>(Xml::parse);

  static Optional<Xml> read(Path file) {
    return FILES.read(file);
  }

  private static Optional<Xml> parse(byte[] content) {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    // Maven accepts undeclared prefixes, and HTML's entities.
    factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
    factory.setProperty(XMLInputFactory.IS_REPLACING_ENTITY_REFERENCES, false);
    try {
      XMLStreamReader reader = factory.createXMLStreamReader(new ByteArrayInputStream(content));
      while (!reader.isStartElement()) {
        reader.next();
      }
      return Optional.of(element(reader, 0));
    } catch (XMLStreamException e) {
      return Optional.empty();
    }
  }

  private static Xml element(XMLStreamReader reader, int depth) throws XMLStreamException {
    if (depth > MAX_DEPTH) {
      throw new XMLStreamException("elements are nested too deeply");
    }
    String name = reader.getLocalName();
    StringBuilder text = new StringBuilder();
    List<Xml> children = new ArrayList<>();
    while (reader.next() != XMLStreamConstants.END_ELEMENT) {
      if (reader.isStartElement()) {
        children.add(element(reader, depth + 1));
      } else if (reader.isCharacters()) {
        text.append(reader.getText());
      }
    }
    return new Xml(name, text.toString().strip(), List.copyOf(children));
  }

  /** Returns the elements at a path of names, such as {@code dependencies/dependency}. */
  public Stream<Xml> all(String path) {
    Stream<Xml> found = Stream.of(this);
    for (String step : path.split("/", -1)) {
      found = found.flatMap(it -> it.children.stream()).filter(it -> it.name.equals(step));
    }
    return found;
  }

  /** Returns the text of the first element at a path. */
  public Optional<String> value(String path) {
    return all(path).map(Xml::text).findFirst();
  }

  /** Returns this element and all below it, in the order of the file. */
  public Stream<Xml> walk() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(Xml::walk));
  }

  Xml without(String child) {
    return new Xml(name, text, children.stream().filter(it -> !it.name.equals(child)).toList());
  }
}
