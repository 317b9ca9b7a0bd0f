#include "core/support/large_array.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <new>
#include <vector>

namespace spliceglass {
namespace {

LargeArray<std::byte> owning(void* mapping, std::size_t size) {
    return {std::shared_ptr<void>(mapping, [size](void* pages) { munmap(pages, size); }),
            {static_cast<std::byte*>(mapping), size}};
}

} // namespace

LargeArray<std::byte> zeroBytes(std::size_t count) {
    constexpr std::size_t hugePage = std::size_t{2} << 20;
    if (count < hugePage) {
        const auto bytes = std::make_shared<std::vector<std::byte>>(count);
        return {bytes, *bytes};
    }
    void* const mapping = mmap(nullptr, count, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapping == MAP_FAILED) {
        throw std::bad_alloc();
    }
#ifdef MADV_HUGEPAGE
    madvise(mapping, count, MADV_HUGEPAGE);
#endif
    return owning(mapping, count);
}

LargeArray<std::byte> mapFile(const std::filesystem::path& path) {
    const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return {};
    }
    struct stat status{};
    const auto size = static_cast<std::size_t>(fstat(file, &status) == 0 ? status.st_size : 0);
    void* const mapping = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0);
    close(file);
    return mapping == MAP_FAILED ? LargeArray<std::byte>() : owning(mapping, size);
}

} // namespace spliceglass
