// Arrays of plain values that the system maps into memory: fresh zeros, or a stretch of a file.
#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <span>
#include <type_traits>

namespace spliceglass {

/// Copies share the memory, which lasts as long as any of them.
template <typename Value>
class LargeArray {
    static_assert(std::is_trivial_v<Value>);

public:
    LargeArray() = default;
    LargeArray(std::shared_ptr<void> owner, std::span<Value> values) : owner_(std::move(owner)), values_(values) {}

    [[nodiscard]] Value* data() const { return values_.data(); }
    [[nodiscard]] std::size_t size() const { return values_.size(); }
    [[nodiscard]] Value* begin() const { return data(); }
    [[nodiscard]] Value* end() const { return data() + size(); }
    [[nodiscard]] Value& operator[](std::size_t index) const { return values_[index]; }

    /// The caller answers for bounds and alignment.
    template <typename Other>
    [[nodiscard]] LargeArray<Other> viewAs(std::size_t firstByte, std::size_t count) const {
        // NOLINTNEXTLINE(*-reinterpret-cast): the bytes hold plain values
        return {owner_, {reinterpret_cast<Other*>(data() + firstByte), count}};
    }

private:
    std::shared_ptr<void> owner_;
    std::span<Value> values_;
};

[[nodiscard]] LargeArray<std::byte> zeroBytes(std::size_t count);

/// Pages are zeroed when first used, and are huge where the system allows, which halves the cost of a random access.
template <typename Value>
[[nodiscard]] LargeArray<Value> zeros(std::size_t count) {
    return zeroBytes(count * sizeof(Value)).viewAs<Value>(0, count);
}

/// For reading only. Empty if the file cannot be read.
[[nodiscard]] LargeArray<std::byte> mapFile(const std::filesystem::path& path);

} // namespace spliceglass
