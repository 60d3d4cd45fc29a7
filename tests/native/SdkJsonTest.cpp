#include "base/Value.h"
#include "support/Test.h"

#include <mortise/json.hpp>

#include <random>

using namespace mortise::sdk;

namespace {

struct Item {
    std::string name;
    uint8_t count = 0;
    std::optional<double> price;
    MORTISE_FIELDS(name, count, price)

    bool operator==(const Item&) const = default;
};

struct Cart {
    std::vector<Item> items;
    std::map<std::string, int64_t> totals;
    bool paid = false;
    MORTISE_FIELDS(items, totals, paid)

    bool operator==(const Cart&) const = default;
};

template <class T>
QString problemWith(std::string_view json)
{
    try {
        fromJson<T>(json);
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

} // namespace

class SdkJsonTest : public QObject {
    Q_OBJECT

private slots:
    void writesStructsAsTables()
    {
        const Cart cart{{{"tea \"A\"\n", 2, 2}, {"jam", 1, {}}}, {{"all", INT64_MIN}}, true};
        QCOMPARE(
            toJson(cart).c_str(),
            "{\"items\":[{\"name\":\"tea \\\"A\\\"\\u000a\",\"count\":2,\"price\":2.0},{\"name\":\"jam\",\"count\":1}],"
            "\"totals\":{\"all\":-9223372036854775808},\"paid\":true}");
        QCOMPARE(toJson(Cart{}).c_str(), "{\"items\":[],\"totals\":{},\"paid\":false}");
        QVERIFY_THROWS_EXCEPTION(Error, toJson(std::nan("")));
    }

    void readsWhatLuaSends()
    {
        QVERIFY(fromJson<Cart>("{\"items\":{},\"totals\":[],\"paid\":false,\"more\":[{\"x\":\"]\"},null,1e3]}") ==
                Cart{});
        QVERIFY((fromJson<Item>(" { \"count\" : 2.0 , \"name\" : \"\\u00e9\\ud83d\\ude00\\/\", \"price\" : null }") ==
                 Item{"\xc3\xa9\xf0\x9f\x98\x80/", 2, {}}));
        QCOMPARE(fromJson<int64_t>("9223372036854775807"), INT64_MAX);
    }

    void namesWhatDoesNotFit()
    {
        VERIFY_CONTAINS(problemWith<Cart>("{\"items\":[{\"name\":\"a\",\"count\":1},{\"name\":3}]}"),
                        "value.items[2].name must be a string");
        VERIFY_CONTAINS(problemWith<Item>("{\"name\":\"a\"}"), "value.count is missing");
        VERIFY_CONTAINS(problemWith<Item>("\"tea\""), "must be a table");
        VERIFY_CONTAINS(problemWith<int>("2.5"), "whole number");
        VERIFY_CONTAINS(problemWith<uint8_t>("256"), "out of range");
        VERIFY_CONTAINS(problemWith<uint8_t>("-1"), "out of range");
        VERIFY_CONTAINS(problemWith<int64_t>("9223372036854775808.0"), "out of range");
        VERIFY_CONTAINS(problemWith<bool>("0"), "true or false");
        VERIFY_CONTAINS(problemWith<std::string>("\"open"), "not JSON");
    }

    void survivesTheBusUnchanged()
    {
        std::mt19937_64 random(7);
        for (int round = 0; round < 500; ++round) {
            QString name;
            for (int length = 0; length < 6; ++length)
                name += QChar(char16_t(random() % (round % 2 ? 0x80 : 0xd000)));
            const double price = std::ldexp(double(int64_t(random())), int(random() % 400) - 200);
            const Cart cart{{{name.toStdString(), uint8_t(random()), price}},
                            {{name.toStdString(), int64_t(random())}}};
            const auto value = mortise::Value::fromJson(toJson(cart));
            QVERIFY(value);
            QVERIFY2(fromJson<Cart>(value->view().toJson()) == cart, toJson(cart).c_str());
        }
    }
};

MORTISE_TEST(SdkJsonTest)
#include "SdkJsonTest.moc"
