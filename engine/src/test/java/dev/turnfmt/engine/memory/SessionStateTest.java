package dev.turnfmt.engine.memory;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SessionStateTest {
  /** Stored sessions have this form, so any change but an optional member needs a new version. */
  private static final String VERSION_TWO =
      """
      {"version":2,
      "queue":{"queued":["/p/a:b é.ts"],"heldBack":["/p/h"],"parked":["/p/p"]},
      "earlier":{"fingerprints":{"/p/new":"","/p/old":"f1"},"editedUnseen":["/p/u"],"keptBytes":3,
      "origins":{"/p/old":"/p/older"}},
      "contents":{"f1":"b2xk"},
      "shells":{"7":{"stamps":{"/p/s":{"size":1,"modifiedNanos":2,"identity":"i"}},
      "index":{"size":-1,"modifiedNanos":0,"identity":""},
      "workTreeSeen":true,"takenAt":"2026-01-02T03:04:05Z","head":"c0ffee"}},
      "findings":[{"linter":"l","file":"/p/f","sightings":[{"rule":"r","message":"m","lineText":"t"}]}],
      "notices":{"told":["heard"],"pending":[{"kind":"UNAVAILABLE","tool":"x","text":"news"}]}}
      """
          .replace("\n", "");

  @Test
  void everySectionOfVersionTwoPassesThroughASessionsMemory() {
    SessionState state = SessionState.parse(VERSION_TWO.getBytes(UTF_8));

    assertThat(state.queue().queued()).containsExactly(Path.of("/p/a:b é.ts"));
    assertThat(state.contents().get("f1")).asString(UTF_8).isEqualTo("old");
    assertThat(SessionMemory.of(state, Optional.empty()).state().toBytes())
        .asString(UTF_8)
        .matches(
            Pattern.quote(VERSION_TWO.replaceFirst("}$", ",\"checks\":"))
                    .replace(":2,\"queue", ":3,\"id\":\\E-?\\d+\\Q,\"queue")
                + ".*");
  }

  @Test
  void theSectionsOfChecksAndHoldsPassThroughToo() {
    String sections =
        """
        ,"checks":{"began":1,"firstEdit":2,"touched":{"/p/t":true},
        "before":{"k":{"findings":{"/p/f":[{"rule":"r","message":"m","lineText":"t"}]}}},
        "latest":{"k":{"file":"/p/t","withFindings":["/p/f"],
        "errors":[{"tool":"l","file":"/p/f","line":3,"column":4,"rule":"r","message":"m"}],"failed":false}}},
        "holds":{"suspects":{"/p/s":true},"held":{"d":2},"inARow":1,"hasWorked":true}}
        """
            .replace("\n", "");
    SessionState state =
        SessionState.parse(VERSION_TWO.replaceFirst("}$", sections).getBytes(UTF_8));

    assertThat(SessionMemory.of(state, Optional.empty()).state().toBytes())
        .asString(UTF_8)
        .endsWith(sections);
  }

  @Test
  void aStateFromBeforeMovesWereFollowedOpensAndIsStoredAgain() {
    String older = VERSION_TWO.replaceAll(",\"origins\":\\{.*?}|,\"head\":\"c0ffee\"", "");
    SessionMemory memory =
        SessionMemory.of(SessionState.parse(older.getBytes(UTF_8)), Optional.empty());

    SessionState state = SessionState.parse(memory.state().toBytes());

    assertThat(state.earlier().fingerprints()).containsEntry(Path.of("/p/old"), "f1");
    assertThat(state.earlier().origins()).contains(Map.of());
    assertThat(state.shells().values()).singleElement().matches(shell -> shell.head().isEmpty());
  }

  @Test
  void aTextThatWasCutInsideACharacterIsStored() {
    SessionMemory memory = SessionMemory.of(SessionState.EMPTY, Optional.empty());
    List<String> halves =
        List.of("a😀".substring(0, 2), "a😀".substring(0, 2) + "…", "😀".substring(1));
    memory.notices().onceEach(halves, List::toString);

    SessionState state = SessionState.parse(memory.state().toBytes());

    assertThat(state.notices().told()).hasSameElementsAs(halves);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "version":2       | "version":4
          "contents":       | "other":
          ["/p/h"]          | [null]
          ["/p/h"]          | ["\\u0000"]
          ["/p/h"]          | [{}]
          "UNAVAILABLE"     | "?"
          "news"}]}}        | "ne
          """)
  void aDamagedOrLaterStateIsRefused(String part, String replacement) {
    assertRefused(VERSION_TWO.replace(part, replacement).getBytes(UTF_8));
  }

  @Test
  void bytesThatAreNoStateAreRefused() {
    assertRefused(new byte[0]);
    assertRefused("null".getBytes(UTF_8));
    assertRefused(ByteBuffer.allocate(16).putLong(1).putLong(Long.MAX_VALUE).array());
  }

  private static void assertRefused(byte[] stored) {
    assertThatThrownBy(() -> SessionState.parse(stored))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessage("the session's state is of a newer turnfmt, or damaged");
  }
}
