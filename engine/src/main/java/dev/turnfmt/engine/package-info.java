/**
 * The API with which a JVM host embeds turnfmt.
 *
 * <pre>{@code
 * try (Engine engine = Engine.builder().build();
 *     Session session = engine.session(project, System.getenv()).open()) {
 *   session.touch(List.of(file));
 *   session.flush().message().ifPresent(model::tell);
 * }
 * }</pre>
 */
package dev.turnfmt.engine;
