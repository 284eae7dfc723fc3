package dev.turnfmt.testkit;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Reads the classes that a class file uses from its constant pool (JVMS 4.4). */
final class ClassReferences {
  private static final int MAGIC_AND_VERSION_BYTES = 8;
  private static final int UTF8 = 1;
  private static final int LONG = 5;
  private static final int DOUBLE = 6;
  private static final int CLASS = 7;

  private ClassReferences() {}

  static String packageOf(String className) {
    return className.substring(0, Math.max(0, className.lastIndexOf('.')));
  }

  /** Annotations are not among them, and rightly so: the JVM passes over a missing one. */
  static List<String> of(byte[] classFile) throws IOException {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(classFile));
    in.skipNBytes(MAGIC_AND_VERSION_BYTES);
    String[] texts = new String[in.readUnsignedShort()];
    List<Integer> classes = new ArrayList<>();
    int index = 1;
    while (index < texts.length) {
      int tag = in.readUnsignedByte();
      switch (tag) {
        case UTF8 -> texts[index] = in.readUTF();
        case CLASS -> classes.add(in.readUnsignedShort());
        default -> in.skipNBytes(sizeOf(tag));
      }
      index += tag == LONG || tag == DOUBLE ? 2 : 1;
    }
    return classes.stream()
        .map(at -> texts[at].replaceFirst("^\\[+L(.*);$", "$1").replace('/', '.'))
        .filter(name -> !name.startsWith("["))
        .toList();
  }

  private static int sizeOf(int tag) throws IOException {
    return switch (tag) {
      case 8, 16, 19, 20 -> 2;
      case 15 -> 3;
      case 3, 4, 9, 10, 11, 12, 17, 18 -> 4;
      case LONG, DOUBLE -> 8;
      default -> throw new IOException("a class file has a constant of the unknown kind " + tag);
    };
  }
}
