import java.sql.*;
import java.time.OffsetDateTime;

class WithJdbc {
  public static void main(String[] args) throws SQLException {
    var now = OffsetDateTime.now();
    try (var db = DriverManager.getConnection(args[0])) {
      var add = db.prepareStatement("""
          UPDATE pages SET users = hll_add(users, ?), latency = quantile_add(latency, ?),
                           hits = sliding_add(hits, ?)""");
      for (int i = 1; i <= 3; i++) {
        add.setLong(1, i % 2);
        add.setDouble(2, 12.5 * i);
        add.setObject(3, now);
        add.executeUpdate();
      }
      var ask = db.prepareStatement("""
          SELECT quantile_at(latency, ?), sliding_count(hits, ?, ?), low, high, users::bytea
          FROM pages, hll_bounds(users)""");
      ask.setDouble(1, 0.5);
      ask.setString(2, "1 hour");
      ask.setObject(3, now);
      var row = ask.executeQuery();
      row.next();
      System.out.println(row.getDouble(1) + " " + row.getLong(2) + " " + row.getLong("low") + " " + row.getLong("high"));

      var count = db.prepareStatement("SELECT hll_count(?::sketch_hll)");
      count.setBytes(1, row.getBytes("users"));
      row = count.executeQuery();
      row.next();
      System.out.println(row.getLong(1));
    }
  }
}
