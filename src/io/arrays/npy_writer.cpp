#include "io/arrays/npy_writer.hpp"

#include <fmt/format.h>

#include "io/arrays/npy_header.hpp"
#include "io/output_file.hpp"

namespace gridsolve::io {

void write_npy(const std::string& path, const double* values, std::size_t rows, std::size_t columns,
               std::optional<std::size_t> planes) {
  // The values start at a multiple of 64 bytes, and this one leaves room for any shape.
  constexpr std::size_t values_offset = 128;
  constexpr char version_and_length[] = {1, 0, values_offset - npy_magic.size() - 4, 0};
  std::string header(npy_magic);
  header.append(version_and_length, sizeof(version_and_length));
  header += fmt::format("{{'descr': '{}f8', 'fortran_order': False, 'shape': ({}{}, {}), }}",
                        machine_is_little_endian ? '<' : '>',
                        planes ? fmt::format("{}, ", *planes) : "", rows, columns);
  header.resize(values_offset, ' ');
  header.back() = '\n';

  OutputFile file(path);
  file.write(header);
  file.write({reinterpret_cast<const char*>(values),
              planes.value_or(1) * rows * columns * sizeof(double)});
  file.commit();
}

}  // namespace gridsolve::io
