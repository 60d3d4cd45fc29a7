#include "change/Diff.h"

#include "base/Text.h"

namespace mortise {
namespace {

using Lines = std::vector<std::string_view>;

constexpr int contextLines = 3;
/// The search takes memory by the square of this. Past it, the differing part is shown as one replacement.
constexpr int mostDifferences = 2000;

/// Lines `[a, a + removed)` of the old text give way to `[b, b + added)` of the new.
struct Block {
    int a = 0;
    int b = 0;
    int removed = 0;
    int added = 0;
};

Lines splitLines(std::string_view text)
{
    const char ending = text.find('\n') == std::string_view::npos ? '\r' : '\n';
    Lines lines;
    while (!text.empty()) {
        const size_t size = std::min(text.find(ending), text.size() - 1) + 1;
        lines.push_back(text.substr(0, size));
        text.remove_prefix(size);
    }
    return lines;
}

/// Myers' search. Row d holds, for each diagonal -d, -d + 2, ... d, how far into `a` d differences reach.
class Search {
public:
    Search(std::span<const std::string_view> a, std::span<const std::string_view> b)
    {
        const int n = int(a.size());
        const int m = int(b.size());
        for (int d = 0; d <= mostDifferences; ++d) {
            m_rows.emplace_back();
            for (int k = -d; k <= d; k += 2) {
                int x = d == 0 ? 0 : cameByAdding(d, k) ? reach(d - 1, k + 1) : reach(d - 1, k - 1) + 1;
                while (x < n && x - k < m && a[size_t(x)] == b[size_t(x - k)])
                    ++x;
                m_rows.back().push_back(x);
                if (x >= n && x - k >= m) {
                    traceBack(d, k);
                    return;
                }
            }
        }
        blocks = {{0, 0, n, m}};
    }

    std::vector<Block> blocks;

private:
    int reach(int d, int k) const { return m_rows[size_t(d)][size_t((k + d) / 2)]; }
    bool cameByAdding(int d, int k) const { return k == -d || (k != d && reach(d - 1, k - 1) < reach(d - 1, k + 1)); }

    void traceBack(int d, int k)
    {
        for (; d > 0; --d) {
            const bool adds = cameByAdding(d, k);
            k += adds ? 1 : -1;
            const int x = reach(d - 1, k);
            Block block{x, x - k, adds ? 0 : 1, adds ? 1 : 0};
            if (!blocks.empty() && blocks.back().a == block.a + block.removed) {
                block.removed += blocks.back().removed;
                block.added += blocks.back().added;
                blocks.pop_back();
            }
            blocks.push_back(block);
        }
        std::ranges::reverse(blocks);
    }

    std::vector<std::vector<int>> m_rows;
};

std::vector<Block> differences(const Lines& a, const Lines& b)
{
    const auto head = size_t(std::ranges::mismatch(a, b).in1 - a.begin());
    size_t tail = 0;
    while (head + tail < std::min(a.size(), b.size()) && a[a.size() - 1 - tail] == b[b.size() - 1 - tail])
        ++tail;
    const auto middle = [&](const Lines& lines) { return std::span(lines).subspan(head, lines.size() - head - tail); };
    std::vector<Block> blocks = Search(middle(a), middle(b)).blocks;
    for (Block& block : blocks) {
        block.a += int(head);
        block.b += int(head);
    }
    return blocks;
}

void appendLines(std::string& out, char mark, const Lines& lines, int begin, int end)
{
    for (int i = begin; i < end; ++i) {
        out.append(1, mark).append(lines[size_t(i)]);
        if (out.back() == '\r')
            out += '\n';
        else if (out.back() != '\n') // Not translated: part of the diff format.
            out += "\n\\ No newline at end of file\n";
    }
}

std::string rangeText(int begin, int end)
{
    return std::to_string(begin == end ? begin : begin + 1) + ',' + std::to_string(end - begin);
}

} // namespace

QString diffHunks(std::string_view before, std::string_view after)
{
    const Lines a = splitLines(before);
    const Lines b = splitLines(after);
    const std::vector<Block> blocks = differences(a, b);
    std::string out;
    for (auto first = blocks.begin(); first != blocks.end();) {
        auto last = first;
        while (last + 1 != blocks.end() && last[1].a - (last->a + last->removed) <= 2 * contextLines)
            ++last;
        const int lead = std::min(contextLines, first->a);
        const int trail = std::min(contextLines, int(a.size()) - (last->a + last->removed));
        const int end = last->a + last->removed + trail;
        int at = first->a - lead;
        out += "@@ -" + rangeText(at, end) + " +" + rangeText(first->b - lead, last->b + last->added + trail) + " @@\n";
        for (; first <= last; ++first) {
            appendLines(out, ' ', a, at, first->a);
            at = first->a + first->removed;
            appendLines(out, '-', a, first->a, at);
            appendLines(out, '+', b, first->b, first->b + first->added);
        }
        appendLines(out, ' ', a, at, end);
    }
    return toQString(out);
}

QList<int> followLines(std::string_view before, std::string_view after, QList<int> lines)
{
    if (lines.isEmpty() || before == after)
        return lines;
    const Lines b = splitLines(after);
    const std::vector<Block> blocks = differences(splitLines(before), b);
    for (int& line : lines) {
        const auto next = std::ranges::upper_bound(blocks, line - 1, {}, &Block::a);
        if (next == blocks.begin())
            continue;
        const Block& block = next[-1];
        const int offset = line - 1 - block.a;
        line = 1 + block.b +
               (offset < block.removed ? std::min(offset, std::max(block.added - 1, 0))
                                       : offset - block.removed + block.added);
        line = std::min(line, std::max(int(b.size()), 1));
    }
    return lines;
}

} // namespace mortise
