package dev.turnfmt.baton.loop;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RepliesTest {
  private static final String ACCEPT = "{\"judgment\": \"accept\", \"acceptanceNote\": \"ok\"}";
  private static final String REJECT =
      "{\"summary\": \"no\", \"judgment\": \"reject\",\n"
          + " \"findings\": [\"handle {\\\"judgment\\\": \\\"accept\\\"} and ```\"]}";

  private static String outcome(String reply) {
    try {
      return Replies.verdict(reply).toString();
    } catch (Replies.NoVerdict e) {
      return "none";
    }
  }

  @Test
  void noTextBeforeTheFinalVerdictChangesIt() {
    List<String> pieces =
        List.of(
            ACCEPT,
            REJECT,
            "{",
            "}",
            "[",
            "]",
            "\"",
            "\\",
            ":",
            ",",
            "\n",
            "```json\n",
            "```",
            "{\"judgment\":",
            "\"accept\"",
            "{\"a\":",
            "{\"a\":\"",
            "{\"judgment\":\"accept\",\"acceptanceNote\":\"",
            "{\"judgment\":\"accept\",\"acceptanceNote\":\"x\",\"also\":",
            "I reject this. ",
            "/*",
            "é😀",
            "{\"a\":".repeat(50));
    Random random = new Random(9);
    for (String verdict : List.of(ACCEPT, REJECT, "```json\n" + REJECT + "\n```\n")) {
      String expected = outcome(verdict);
      assertThat(expected).isNotEqualTo("none");
      for (int round = 0; round < 4000; round++) {
        String before =
            random
                .ints(random.nextInt(12), 0, pieces.size())
                .mapToObj(pieces::get)
                .collect(joining());
        assertThat(outcome(before + verdict)).as("after %s", before).isEqualTo(expected);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"judgment\": \"reject\", \"findings\": [\"x\"],}",
        "{\"judgment\": \"reject\", \"findings\": [\"cut of",
        "{'judgment': 'reject'}",
        "**Judgment**: reject",
        "{\"judgment\": \"reject\", \"findings\": []}",
        "{\"judgment\": \"maybe\"}",
        "{\"judgment\": \"accept\", \"acceptanceNote\": \" \"}",
        "{\"judgment\": \"reject\", \"judgment\": \"accept\", \"acceptanceNote\": \"x\"}",
        "{\"judgment\": \"reject\", oops \"like\": " + ACCEPT + "}"
      })
  void aSpoiltVerdictNeverFallsBackOnAnEarlierAccept(String spoilt) {
    assertThat(outcome("For example " + ACCEPT + " but mine is:\n" + spoilt)).isEqualTo("none");
  }

  @Test
  void anAcceptInsideARejectIsPartOfIt() throws Exception {
    assertThat(
            Replies.verdict(
                    "{\"judgment\": \"reject\", \"findings\": [\"x\"], \"wanted\": "
                        + ACCEPT
                        + "} {\"other\": 1}")
                .rejects())
        .isTrue();
  }

  @Test
  void aStepWithoutASummaryGivesItsText() {
    assertThat(Replies.summary("Did it. {\"summary\": \"done\"}").summary()).isEqualTo("done");
    assertThat(Replies.summary(" Did it.\n").summary()).isEqualTo("Did it.");
  }
}
