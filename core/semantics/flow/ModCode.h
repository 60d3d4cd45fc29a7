#pragma once

#include "semantics/ModFacts.h"
#include "semantics/flow/Flow.h"

#include <unordered_set>

namespace mortise::semantics {

/// The flows of one mod's files, put together: what its globals hold, and who calls which of its functions.
class ModCode {
public:
    /// What the runtime calls a function for.
    struct Role {
        /// Null for a handler, and for a function that is called for several things.
        const Contract* contract = nullptr;
        const ContractFunction* function = nullptr;
        /// It is given with `provide`, and so takes its arguments in one table.
        bool takesTable = false;
        /// Those that it handles. An empty one is computed.
        std::vector<std::string_view> topics;
    };

    struct File {
        const FileFacts* facts = nullptr;
        const Flow* flow = nullptr;
        /// Its place in `files`.
        size_t index = 0;
        /// A test has globals of its own, and may do wrong on purpose.
        bool isTest = false;
        /// By function; empty when none has a role.
        std::vector<std::optional<Role>> roles;

        const Role* roleOf(int function) const
        {
            return function < 0 || roles.empty() || !roles[size_t(function)] ? nullptr : &*roles[size_t(function)];
        }
    };

    /// A value of one of the files. `file` is null for none.
    struct Held {
        const File* file = nullptr;
        Flow::Ref value;

        const Flow::Value* operator->() const { return &file->flow->values[value.id]; }
        explicit operator bool() const { return file; }
    };

    /// `edited` takes the place of the file with its path. It must outlive this.
    explicit ModCode(const ModFacts& facts, const FileFacts* edited = nullptr);

    const std::vector<File>& files() const { return m_files; }
    const File* file(const QString& path) const;

    /// What the global with this `pathKey` is given, if that happens in one place.
    Held soleValue(size_t key) const;
    /// What a Global is given, if that happens in one place and no other code can change it.
    Held constantOf(Held global) const;
    /// The Function that a value is, or that a Global is given in one place.
    Held functionOf(Held value) const;
    Held functionNamed(QStringView path) const;
    /// Whether the mod assigns the Global anywhere.
    bool assigns(Held global) const { return !writesOf(keyOf(global)).empty(); }
    /// Whether it assigns a field with this name in any table that may have come from outside.
    bool assignsField(std::string_view name) const;
    /// Whether some of its functions were not read, and so may assign any field of what they are given.
    bool hasUnreadBodies() const { return m_hasUnreadBodies; }

private:
    struct GlobalWrite {
        size_t key = 0;
        Held held;
    };

    static size_t keyOf(Held global);
    std::span<const GlobalWrite> writesOf(size_t key) const;
    void findRoles(const Mod& mod);
    void addRole(Held function, Role role);

    std::vector<File> m_files;
    /// Both are sorted by key.
    std::vector<GlobalWrite> m_globals;
    std::vector<size_t> m_changedTables;
    bool m_hasUnreadBodies = false;
    mutable std::optional<std::unordered_set<std::string_view>> m_assignedFields;
};

} // namespace mortise::semantics
