#include "pg/generic/phrases.hpp"

#include "pg/server/boundary.hpp"

extern "C" {
#include <mb/pg_wchar.h>
}

namespace sketches::pg {
namespace {

const char* sign(const char* utf8, const char* ascii) {
  return GetDatabaseEncoding() == PG_UTF8 && pg_get_client_encoding() == PG_UTF8 ? utf8 : ascii;
}

Text printed(const char* format, int digits, double value) {
  return guarded([=] { return psprintf(format, digits, value); });
}

}  // namespace

Text count_text(int64_t count) {
  Text text = guarded([=] { return psprintf(INT64_FORMAT, count); });
  const size_t first_digit = count < 0 ? 1 : 0;
  for (size_t end = text.size(); end > first_digit + 3; end -= 3) text.insert(end - 3, ",");
  return text;
}

Text rounded_text(double value) {
  const bool reads_as_count =
      std::abs(value) < 1e15 && (std::abs(value) >= 1e5 || value == std::round(value));
  return reads_as_count ? count_text(std::llround(value)) : printed("%.*g", 6, value);
}

Text percent_text(double share) {
  return printed("%.*g%%", share < 0.995 ? 2 : 6,
                 share < 0.995 ? 100 * share : std::round(100 * share));
}

Text bytes_text(size_t bytes) {
  if (bytes < 1000) return count_text(static_cast<int64_t>(bytes)) + " bytes";
  const bool is_large = bytes >= 999'500;
  const double size = static_cast<double>(bytes) / (is_large ? 1e6 : 1e3);
  return printed("%.*f", size < 9.95 ? 1 : 0, size) + (is_large ? " MB" : " kB");
}

Text approximately(const Text& number) { return sign("≈ ", "~") + number; }

Text estimate_text(Estimate estimate, const char* noun) {
  Text text = count_text(estimate.value) + " " + noun;
  const auto [low, high] = estimate.bounds;
  if (low == high) return text;
  const auto spread = static_cast<double>(std::max(high - estimate.value, estimate.value - low));
  // Bounds this wide would mean little as a percentage.
  if (spread >= static_cast<double>(estimate.value))
    return approximately(text) + " (" + count_text(low) + " to " + count_text(high) + ")";
  return approximately(text) + " (" + sign("±", "+/-") +
         percent_text(spread / static_cast<double>(estimate.value)) + ")";
}

Text shortened(const char* text) {
  constexpr int most_characters = 30;
  const auto bytes = static_cast<int>(std::strlen(text));
  const int kept = guarded([=] { return pg_mbcharcliplen(text, bytes, most_characters); });
  Text start(text, kept);
  std::ranges::replace_if(
      start, [](unsigned char byte) { return byte < ' '; }, ' ');
  return kept < bytes ? start + "..." : start;
}

}  // namespace sketches::pg
