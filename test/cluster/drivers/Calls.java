// Makes the calls of drivers.pl through JDBC. Usage: java Calls.java URL
import java.io.*;
import java.math.BigDecimal;
import java.sql.*;
import java.time.*;
import java.util.*;
import java.util.regex.*;
import org.postgresql.util.PGInterval;

class Calls {
  static List<Object> firstRow;

  static Object nativeValue(String kind, String text) {
    return switch (kind) {
      case "int" -> Integer.valueOf(text);
      case "long" -> Long.valueOf(text);
      case "float" -> Double.valueOf(text);
      case "decimal" -> new BigDecimal(text);
      case "string" -> text;
      case "bool" -> Boolean.valueOf(text);
      case "uuid" -> UUID.fromString(text);
      case "bytes" -> HexFormat.of().parseHex(text);
      case "date" -> LocalDate.parse(text);
      case "time" -> OffsetDateTime.parse(text);
      case "local" -> Timestamp.valueOf(LocalDateTime.parse(text));
      case "seconds" -> new PGInterval(0, 0, 0, 0, 0, Integer.parseInt(text));
      case "ints" -> Arrays.stream(text.split(",")).mapToLong(Long::parseLong).toArray();
      case "floats" -> Arrays.stream(text.split(",")).mapToDouble(Double::parseDouble).toArray();
      case "column" -> firstRow.get(Integer.parseInt(text));
      default -> throw new IllegalArgumentException(kind);
    };
  }

  static String shown(Object value) throws SQLException {
    if (value instanceof Double number) return number.toString().replaceAll("\\.0$", "");
    if (value instanceof byte[] bytes) return "\\x" + HexFormat.of().formatHex(bytes);
    if (value instanceof Timestamp time) return shown(time.getTime() / 1000);
    if (value instanceof PGInterval span) return shown(span.getMinutes() * 60 + span.getSeconds());
    if (value instanceof java.sql.Array array) {
      StringJoiner items = new StringJoiner(",", "{", "}");
      for (Object item : (Object[]) array.getArray()) items.add(shown(item));
      return items.toString();
    }
    return String.valueOf(value);
  }

  static String answer(Connection connection, String[] fields) throws SQLException {
    Matcher marks = Pattern.compile("\\$(\\d)").matcher(fields[0]);
    try (PreparedStatement statement = connection.prepareStatement(marks.replaceAll("?"))) {
      marks.reset();
      for (int place = 1; marks.find(); place++) {
        String[] parameter = fields[Integer.parseInt(marks.group(1))].split(":", 2);
        statement.setObject(place, nativeValue(parameter[0], parameter[1]));
      }
      ResultSet result = statement.executeQuery();
      result.next();
      List<Object> row = new ArrayList<>();
      StringJoiner line = new StringJoiner("|");
      for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
        row.add(result.getObject(column));
        line.add(shown(row.get(column - 1)));
      }
      if (firstRow == null) firstRow = row;
      return line.toString();
    }
  }

  public static void main(String[] args) throws Exception {
    try (Connection connection = DriverManager.getConnection(args[0])) {
      for (String line : new BufferedReader(new InputStreamReader(System.in)).lines().toList()) {
        try {
          System.out.println(answer(connection, line.split("\t")));
        } catch (SQLException error) {
          System.out.println("error: " + error.getMessage().replaceAll("\\s+", " "));
        }
      }
    }
  }
}
