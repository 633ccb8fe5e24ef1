#include "core/format/number.hpp"

#include "support.hpp"

namespace sketches::test {
namespace {

Buffer canonical_of(double value) {
  Buffer canonical;
  append_number(value, canonical);
  return canonical;
}

std::string text_of_float(double value) {
  Buffer text;
  append_number_text(canonical_of(value).bytes(), text);
  return std::string(text_of(text.bytes()));
}

std::string text_of_decimal(bool negative, std::string_view digits, int exponent) {
  Buffer canonical;
  DecimalWriter decimal(negative, canonical);
  canonical.append(digits);
  decimal.finish(exponent);
  Buffer text;
  append_number_text(canonical.bytes(), text);
  return std::string(text_of(text.bytes()));
}

TEST(Number, CountsSignificantDigits) {
  EXPECT_EQ(significant_digits(canonical_of(0).bytes()), 0U);
  EXPECT_EQ(significant_digits(canonical_of(-10200).bytes()), 3U);
  EXPECT_EQ(significant_digits(canonical_of(-0x1p63).bytes()), 19U);
  EXPECT_EQ(significant_digits(canonical_of(-0.0102).bytes()), 3U);
  EXPECT_EQ(significant_digits(canonical_of(19.9F).bytes()), 17U);
}

TEST(Number, FindsTheNearestFloatInRange) {
  EXPECT_EQ(nearest_float<float>(canonical_of(-19.9).bytes()), -19.9F);
  EXPECT_EQ(nearest_float<double>(canonical_of(1e300).bytes()), 1e300);
  EXPECT_EQ(nearest_float<float>(canonical_of(1e300).bytes()), std::nullopt);
}

TEST(Number, EqualNumbersHaveOneForm) {
  EXPECT_EQ(text_of_float(-0.0), "0");
  EXPECT_EQ(text_of_decimal(true, "000", -7), "0");
  EXPECT_EQ(text_of_float(4200), "4200");
  EXPECT_EQ(text_of_decimal(false, "00420000", -2), "4200");
  EXPECT_EQ(text_of_float(-0.015), "-15e-3");
  EXPECT_EQ(text_of_decimal(true, "0150", -4), "-15e-3");
  EXPECT_EQ(text_of_float(1e300), "1e300");
  EXPECT_EQ(text_of_float(-std::nan("7")), "NaN");
}

TEST(Number, IntegersEndWithBigint) {
  EXPECT_EQ(text_of_decimal(true, "9223372036854775808", 0), "-9223372036854775808");
  EXPECT_EQ(text_of_decimal(false, "9223372036854775808", 0), "9223372036854775808e0");
  EXPECT_EQ(text_of_float(-0x1p63), "-9223372036854775808");
  EXPECT_EQ(text_of_float(0x1p63), "9223372036854776e3");
}

TEST(Number, NoTwoFloatsBecomeOne) {
  Random random(1);
  for (int trial = 0; trial < 100000; ++trial) {
    const auto value = std::bit_cast<double>(random.next());
    if (std::isnan(value)) continue;
    ASSERT_EQ(std::strtod(text_of_float(value).c_str(), nullptr), value);
  }
}

}  // namespace
}  // namespace sketches::test
