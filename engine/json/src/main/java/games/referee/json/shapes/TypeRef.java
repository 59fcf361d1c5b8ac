package games.referee.json.shapes;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.List;
import java.util.stream.Stream;

/** A Java type with its arguments worked out. An argument that is not known is {@code Object}. */
public record TypeRef(Class<?> raw, List<TypeRef> arguments) {
    static final TypeRef UNKNOWN = of(Object.class);

    public static TypeRef of(Class<?> raw) {
        return new TypeRef(raw, List.of());
    }

    public TypeRef argument(int index) {
        return index >= 0 && index < arguments.size() ? arguments.get(index) : UNKNOWN;
    }

    /** A type as it is written inside this one, with this one's variables filled in. */
    public TypeRef resolve(Type type) {
        if (type instanceof ParameterizedType generic) {
            return new TypeRef(
                    (Class<?>) generic.getRawType(),
                    Stream.of(generic.getActualTypeArguments())
                            .map(this::resolve)
                            .toList());
        }
        if (type instanceof WildcardType wildcard) {
            return resolve(wildcard.getUpperBounds()[0]);
        }
        if (type instanceof TypeVariable<?> variable && variable.getGenericDeclaration() instanceof Class<?> owner) {
            return as(owner).argument(List.of(owner.getTypeParameters()).indexOf(variable));
        }
        return type instanceof Class<?> plain ? of(plain) : UNKNOWN;
    }

    /** This type, seen as one of its supertypes. */
    public TypeRef as(Class<?> supertype) {
        if (raw == supertype) {
            return this;
        }
        return parentsOf(raw)
                .filter(parent -> supertype.isAssignableFrom(rawOf(parent)))
                .findFirst()
                .map(parent -> resolve(parent).as(supertype))
                .orElse(UNKNOWN);
    }

    /** A direct subtype, with the arguments that it passes up to this type. */
    TypeRef subtype(Class<?> member) {
        List<Type> passed = parentsOf(member)
                .filter(parent -> parent instanceof ParameterizedType && rawOf(parent) == raw)
                .flatMap(parent -> Stream.of(((ParameterizedType) parent).getActualTypeArguments()))
                .toList();
        return new TypeRef(
                member,
                Stream.of(member.getTypeParameters())
                        .map(variable -> argument(passed.indexOf(variable)))
                        .toList());
    }

    private static Stream<Type> parentsOf(Class<?> type) {
        return Stream.concat(Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()));
    }

    private static Class<?> rawOf(Type parent) {
        return (Class<?>) (parent instanceof ParameterizedType generic ? generic.getRawType() : parent);
    }
}
