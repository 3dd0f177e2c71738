package replaylab.kafka.consumer;

import java.io.IOException;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import replaylab.kafka.Scenario.Client;

/** Compiles the page's Java and Spring listings as they are, and loads one to be run. */
public final class Listings {
  /** A listing, and the client that it is for. */
  public record Listing(Client client, String code) {
    /** The same code has the same class. */
    String className() {
      return "Listing" + Integer.toUnsignedString(code.hashCode());
    }

    String source() {
      String body =
          client == Client.SPRING
              ? """
                extends SpringListing {
                %s
                protected void applyTo(ConcurrentKafkaListenerContainerFactory<String, String> f) { %s }
                }"""
                  .formatted(code, code.contains("void configure(") ? "configure(f);" : "")
              : "extends JavaListing { protected void loop() throws Exception {%n%s}}"
                  .formatted(code);
      return IMPORTS + "public class " + className() + " " + body;
    }
  }

  /** Those to be compiled together. */
  public record Question(List<Listing> listings) {}

  /** What the compiler printed, which is nothing if all is well. */
  public record Complaints(String text) {}

  private static final String IMPORTS =
      """
      import java.util.*;
      import java.util.concurrent.ExecutionException;
      import org.apache.kafka.clients.consumer.*;
      import org.apache.kafka.common.*;
      import org.apache.kafka.common.errors.*;
      import org.springframework.kafka.annotation.KafkaListener;
      import org.springframework.kafka.config.*;
      import org.springframework.kafka.listener.*;
      import org.springframework.kafka.listener.ContainerProperties.AckMode;
      import org.springframework.kafka.support.Acknowledgment;
      import org.springframework.scheduling.annotation.Scheduled;
      import org.springframework.util.backoff.FixedBackOff;
      import replaylab.kafka.consumer.*;
      """;

  private Listings() {}

  /** Leaves the classes in the folder. */
  public static Complaints compile(List<Listing> listings, Path folder) throws IOException {
    List<Path> sources = new ArrayList<>();
    for (Listing listing : listings.stream().distinct().toList()) {
      sources.add(
          Files.writeString(folder.resolve(listing.className() + ".java"), listing.source()));
    }
    var printed = new StringWriter();
    if (!sources.isEmpty()) {
      var compiler = ToolProvider.getSystemJavaCompiler();
      try (var files = compiler.getStandardFileManager(null, null, null)) {
        var options =
            List.of("-proc:none", "-parameters", "-cp", System.getProperty("java.class.path"));
        var units = files.getJavaFileObjectsFromPaths(sources);
        compiler.getTask(printed, files, null, options, null, units).call();
      }
    }
    return new Complaints(printed.toString());
  }

  /** The order's listing, which {@link #compile} has left in its folder. */
  static Application load(Order.Start order) {
    var listing = new Listing(order.start().client(), order.start().listing());
    try {
      var folder = new URL[] {Path.of(order.folder()).toUri().toURL()};
      Class<?> made = new URLClassLoader(folder).loadClass(listing.className());
      Object application = made.getConstructor().newInstance();
      ((Surroundings<?, ?>) application).prepare(order);
      return (Application) application;
    } catch (IOException | ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
