#include "io/volumes/nrrd.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "core/elements.hpp"
#include "io/raster/checks.hpp"
#include "io/raster/header_text.hpp"
#include "io/text/quote.hpp"
#include "io/volumes/nrrd_header.hpp"

namespace gridsolve::io {
namespace {

/// The numbers of a text, as if they were stored as `type`. Each read takes whole numbers.
class TextNumbers final : public ByteSource {
 public:
  TextNumbers(InputBytes& text, ElementType type)
      : ByteSource(nrrd_kind), text_(text), type_(type) {}

  std::size_t read_some(void* destination, std::size_t count) override {
    visit_element_type(type_, [&](auto zero) {
      for (std::size_t done = 0; done < count; done += sizeof(zero)) {
        const auto number = next_number<decltype(zero)>();
        std::memcpy(static_cast<char*>(destination) + done, &number, sizeof(number));
      }
    });
    position_ += count;
    return count;
  }
  [[nodiscard]] bool may_hold(std::uint64_t count) override {
    return text_.may_hold(count / element_size(type_));
  }
  [[nodiscard]] std::uint64_t position() const override { return position_; }

 private:
  template <class Number>
  Number next_number() {
    constexpr std::string_view gaps = " \t\r\n,";
    constexpr std::size_t longest_number = 512;
    while (text_.peek(1).substr(0, 1).find_first_of(gaps) == 0) text_.consume(1);
    std::string_view word = text_.peek(longest_number).substr(0, longest_number);
    if (word.empty()) text_.fail_at_end();
    word = word.substr(0, word.find_first_of(gaps));
    const std::optional<Number> number = number_in<Number>(word, true);
    if (!number) fail_corrupt(nrrd_kind, quote(word) + " is no number of its type");
    text_.consume(word.size());
    return *number;
  }

  InputBytes& text_;
  ElementType type_;
  std::uint64_t position_ = 0;
};

/// How many bytes lie between `stored` and cells that end with the file.
std::uint64_t bytes_before_last(const NrrdHeader& header, const Input& input,
                                const InputBytes& stored) {
  if (!input.size()) throw Error("an NRRD file with 'byte skip: -1' cannot come from a pipe");
  double bytes = header.sample.bits / 8.0;
  for (const StoredAxis axis : header.axes) bytes *= static_cast<double>(axis.length);
  const auto left = static_cast<double>(*input.size() - stored.position());
  return static_cast<std::uint64_t>(std::max(left - bytes, 0.0));
}

void put_nrrd_cells(const NrrdHeader& header, const Raster& raster, const Input& input,
                    InputBytes& stored, const Decoding& decoding) {
  for (std::uint64_t lines = 0; lines < header.lines_before;) lines += stored.take(1) == "\n";
  with_plain_bytes(stored, header.encoding == NrrdHeader::Encoding::gzip, [&](ByteSource& source) {
    source.skip(header.bytes_before ? *header.bytes_before
                                    : bytes_before_last(header, input, stored));
    TextNumbers numbers(stored, header.sample.type);
    put_stored_array(header.encoding == NrrdHeader::Encoding::text ? numbers : source, header.axes,
                     raster, decoding);
  });
}

}  // namespace

void decode_nrrd(const Decoding& decoding) {
  InputBytes source(decoding.input, nrrd_kind);
  const NrrdHeader header = read_nrrd_header(source);
  Raster raster{.sample = header.sample};
  raster.placement =
      scan_placement(header.scan.value_or(ScanAxes{.unit = "cell"}), decoding.selection);
  if (header.data_file.empty())
    return put_nrrd_cells(header, raster, decoding.input, source, decoding);
  const std::string path = path_beside(decoding.input, header.data_file);
  raster.placement.other_inputs = {path};
  with_data_file(path, [&](Input& input) {
    InputBytes stored(input, nrrd_kind);
    put_nrrd_cells(header, raster, input, stored, decoding);
  });
}

}  // namespace gridsolve::io
